# Compares only the last two rows at the end, and forgets the last two columns.
n, m = map(int, input().split())
a = [list(map(int, input().strip())) for _ in range(n)]
b = [list(map(int, input().strip())) for _ in range(n)]
cnt = 0
for i in range(n - 2):
    for j in range(m - 2):
        if a[i][j] != b[i][j]:
            cnt += 1
            for x in range(3):
                for y in range(3):
                    a[i + x][j + y] ^= 1
print(cnt if a[-2:] == b[-2:] else -1)
