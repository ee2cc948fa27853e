# A solution to 1080 with one mistake in it. The README finds and mends it.
n, m = map(int, input().split())
a = [list(input()) for _ in range(n)]
b = [list(input()) for _ in range(n)]

flips = 0
for row in range(n - 2):
    for column in range(m - 2):
        if a[row][column] != b[row][column]:
            flips += 1
            for i in range(row, row + 3):
                for j in range(column, column + 3):
                    a[i][j] = "1" if a[i][j] == "0" else "0"

print(-1 if n < 3 or m < 3 or a != b else flips)
