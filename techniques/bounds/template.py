def main() -> None:
    input()
    numbers = list(map(int, input().split()))

    before = 0
    total = 0
    for number in numbers:
        # Each number is paired with all that came before it, in one step.
        # ko: 각 수를 앞에 나온 모든 수와 한 번에 곱한다.
        total += number * before
        before += number
    print(total)


main()
