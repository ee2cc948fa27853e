# STATE: A
n, m = map(int, input().split())
A = [list(input()) for _ in range(n)]
B = [list(input()) for _ in range(n)]

def flip(x, y):
    for i in range(x, x + 3):
        for j in range(y, y + 3):
            A[i][j] = '1' if A[i][j] == '0' else '0'

cnt = 0
for i in range(n - 2):
    for j in range(max(m - 3, 1) if m > 2 else 0):  # FAULT
        if A[i][j] != B[i][j]:
            flip(i, j)
            cnt += 1
print(cnt if A == B else -1)
