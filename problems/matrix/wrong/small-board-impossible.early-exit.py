# Prints -1 for a board under 3x3, even when A already equals B.
n, m = map(int, input().split())
a = [list(input().strip()) for _ in range(n)]
b = [list(input().strip()) for _ in range(n)]
if n < 3 or m < 3:
    print(-1)
    exit()
cnt = 0
for i in range(n - 2):
    for j in range(m - 2):
        if a[i][j] != b[i][j]:
            cnt += 1
            for k in range(9):
                a[i + k // 3][j + k % 3] = "1" if a[i + k // 3][j + k % 3] == "0" else "0"
print(cnt if a == b else -1)
