# Handles boards under 3x3, but never compares a larger board with B after flipping.
n, m = map(int, input().split())
a = [list(map(int, input().strip())) for _ in range(n)]
b = [list(map(int, input().strip())) for _ in range(n)]
cnt = 0
if (n < 3 or m < 3) and a != b:
    cnt = -1
for i in range(n - 2):
    for j in range(m - 2):
        if a[i][j] != b[i][j]:
            cnt += 1
            for row in a[i:i + 3]:
                row[j:j + 3] = [1 - x for x in row[j:j + 3]]
print(cnt)
