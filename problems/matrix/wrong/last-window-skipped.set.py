# Both loops stop one window early.
n, m = map(int, input().split())
rows = [input().strip() for _ in range(2 * n)]
bad = {(i, j) for i in range(n) for j in range(m) if rows[i][j] != rows[n + i][j]}
cnt = 0
for i in range(n - 3):
    for j in range(m - 3):
        if (i, j) in bad:
            cnt += 1
            bad ^= {(i + x, j + y) for x in range(3) for y in range(3)}
print(-1 if bad else cnt)
