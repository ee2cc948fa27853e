def main() -> None:
    n, k = map(int, input().split())
    cards = list(map(int, input().split()))

    ways = 0
    for i in range(n):
        # j starts after i, so each pair comes once.
        # ko: j를 i 다음부터 돌려서 각 쌍을 한 번씩만 본다.
        for j in range(i + 1, n):
            if cards[i] + cards[j] == k:
                ways += 1
    print(ways)


main()
