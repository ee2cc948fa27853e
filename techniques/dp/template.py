def main() -> None:
    _, k = map(int, input().split())
    coins = list(map(int, input().split()))

    # dp[x] is the fewest coins that make x. k + 1 stands for impossible.
    # ko: dp[x]는 x원을 만드는 동전의 최소 개수이고, k + 1은 불가능을 뜻한다.
    impossible = k + 1
    dp = [impossible] * (k + 1)
    dp[0] = 0
    for x in range(1, k + 1):
        # The recurrence: try each coin as the last one.
        # ko: 점화식: 각 동전을 마지막 동전으로 써 본다.
        for coin in coins:
            if coin <= x:
                dp[x] = min(dp[x], dp[x - coin] + 1)
    print(-1 if dp[k] == impossible else dp[k])


main()
