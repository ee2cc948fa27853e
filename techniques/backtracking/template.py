def search(n: int, chosen: list[int], used: list[bool]) -> None:
    if len(chosen) == n:
        print(*chosen)
        return
    for number in range(1, n + 1):
        # Prune: skip a number that is taken, or too near to the last.
        # ko: 가지치기: 이미 썼거나 직전 수와 너무 가까운 수는 건너뛴다.
        if used[number]:
            continue
        if chosen and abs(chosen[-1] - number) < 2:
            continue

        # Choose, go deeper, and undo.
        # ko: 고르고, 더 들어가고, 되돌린다.
        used[number] = True
        chosen.append(number)
        search(n, chosen, used)
        chosen.pop()
        used[number] = False


def main() -> None:
    n = int(input())
    search(n, [], [False] * (n + 1))


main()
