def merge_sort(numbers: list[int]) -> list[int]:
    if len(numbers) <= 1:
        return numbers

    # Divide: each half comes back sorted.
    # ko: 분할: 두 절반이 각각 정렬되어 돌아온다.
    half = len(numbers) // 2
    left = merge_sort(numbers[:half])
    right = merge_sort(numbers[half:])

    # Combine: take the smaller of the two fronts.
    # ko: 병합: 양쪽 맨 앞에서 작은 것을 가져온다.
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


def main() -> None:
    input()
    print(*merge_sort(list(map(int, input().split()))))


main()
