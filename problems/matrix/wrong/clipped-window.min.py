# Starts a window at every cell and cuts it off at the edge.
n, m = map(int, input().split())
a = [list(map(int, input().strip())) for _ in range(n)]
b = [list(map(int, input().strip())) for _ in range(n)]
cnt = 0
for i in range(n):
    for j in range(m):
        if a[i][j] != b[i][j]:
            cnt += 1
            for x in range(i, min(i + 3, n)):
                for y in range(j, min(j + 3, m)):
                    a[x][y] ^= 1
print(cnt if a == b else -1)
