def main() -> None:
    n, k = map(int, input().split())
    # [start] best[c] is the highest value within a weight of c.
    # ko: best[c]는 무게 c 이하로 얻는 최대 가치다.
    best = [0] * (k + 1)

    for item in range(n):
        # [item] Going downwards keeps the item from being packed twice.
        # ko: 큰 용량부터 보아야 같은 물건을 두 번 넣지 않는다.
        weight, value = map(int, input().split())

        # [round] Try the item in each size of bag that can hold it.
        # ko: 이 물건이 들어가는 모든 용량에 넣어 본다.
        for room in range(k, weight - 1, -1):
            if best[room - weight] + value > best[room]:
                # [pack] The item, and the best that fits beside it.
                # ko: 이 물건을 넣고 남은 공간을 가장 잘 채운다.
                best[room] = best[room - weight] + value

    # [answer] The bag that we really have.
    # ko: 실제 배낭의 용량에 해당하는 칸이다.
    print(best[k])


main()
