# STATE: table
n, k = map(int, input().split())
table = [[0] * (k + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    w, v = map(int, input().split())
    for j in range(1, k + 1):  # FAULT
        if j >= w:  # FAULT
            table[i][j] = max(table[i - 1][j], table[i - 1][j - w] + v)  # FAULT
print(max(map(max, table)))
