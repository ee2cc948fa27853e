# Reads the first line as M N.
m, n = map(int, input().split())
a = [list(map(int, input().strip())) for _ in range(n)]
b = [list(map(int, input().strip())) for _ in range(n)]
cnt = 0
for i in range(n - 2):
    for j in range(m - 2):
        if a[i][j] != b[i][j]:
            cnt += 1
            for x in range(i, i + 3):
                for y in range(j, j + 3):
                    a[x][y] ^= 1
print(cnt if a == b else -1)
