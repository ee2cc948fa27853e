# Compares with B only right after a flip, so equal matrices give -1.
def solve():
    n, m = map(int, input().split())
    a = [[c == "1" for c in input().strip()] for _ in range(n)]
    b = [[c == "1" for c in input().strip()] for _ in range(n)]
    cnt = 0
    for i in range(n - 2):
        for j in range(m - 2):
            if a[i][j] != b[i][j]:
                cnt += 1
                for x in range(i, i + 3):
                    for y in range(j, j + 3):
                        a[x][y] = not a[x][y]
                if a == b:
                    return cnt
    return -1


print(solve())
