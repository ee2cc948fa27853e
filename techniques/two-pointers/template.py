def main() -> None:
    n, s = map(int, input().split())
    numbers = list(map(int, input().split()))

    left = 0
    total = 0
    longest = 0
    for right in range(n):
        total += numbers[right]
        # Drop numbers on the left until the window fits.
        # ko: 합이 S 이하가 될 때까지 왼쪽에서 뺀다.
        while total > s:
            total -= numbers[left]
            left += 1
        longest = max(longest, right - left + 1)
    print(longest)


main()
