def binary(n: int) -> str:
    # The base case needs no further call.
    # ko: 종료 조건에서는 더 호출하지 않고 바로 답한다.
    if n < 2:
        return str(n)
    # The smaller call gives all the digits but the last.
    # ko: 마지막 자리를 뺀 앞부분은 더 작은 호출이 구해 준다.
    return binary(n // 2) + str(n % 2)


def main() -> None:
    print(binary(int(input())))


main()
