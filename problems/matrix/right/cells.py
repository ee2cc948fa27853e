# Keeps the set of differing cells, and flips from the bottom right corner backwards.
n, m = map(int, input().split())
rows = [input().strip() for _ in range(2 * n)]
differing = {(r, c) for r in range(n) for c in range(m) if rows[r][c] != rows[n + r][c]}

flips = 0
for r in range(n - 1, 1, -1):
    for c in range(m - 1, 1, -1):
        if (r, c) in differing:
            differing ^= {(r - i, c - j) for i in range(3) for j in range(3)}
            flips += 1
print(-1 if differing else flips)
