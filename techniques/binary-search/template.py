def is_enough(time: int, minutes: list[int], k: int) -> bool:
    items = 0
    for each in minutes:
        items += time // each
    return items >= k


def main() -> None:
    _, k = map(int, input().split())
    minutes = list(map(int, input().split()))

    # The answer is always from low through high.
    # ko: 답은 항상 low 이상 high 이하에 있다.
    low = 1
    high = min(minutes) * k
    while low < high:
        mid = (low + high) // 2
        # If mid is enough, it may be the answer, so it stays in the range.
        # ko: mid로 충분하면 mid가 답일 수도 있으므로 범위에 남긴다.
        if is_enough(mid, minutes, k):
            high = mid
        else:
            low = mid + 1
    print(low)


main()
