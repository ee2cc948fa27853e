# Changes no cell: a window is needed where the windows before it leave the wrong parity.
def solve() -> int:
    n, m = map(int, input().split())
    a = [input().strip() for _ in range(n)]
    b = [input().strip() for _ in range(n)]
    # Two rows and columns of padding stand before the board.
    used = [[0] * (m + 2) for _ in range(n + 2)]
    for r in range(n):
        for c in range(m):
            covering = sum(used[r][c:c + 3] + used[r + 1][c:c + 3] + used[r + 2][c:c + 2])
            if covering % 2 != (a[r][c] != b[r][c]):
                if r + 3 > n or c + 3 > m:
                    return -1
                used[r + 2][c + 2] = 1
    return sum(sum(row) for row in used)


print(solve())
