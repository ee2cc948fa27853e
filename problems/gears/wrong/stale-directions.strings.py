# The list of directions is made once and never cleared between moves.
g = [input().strip() for _ in range(4)]
way = [0] * 4
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    way[n] = d
    i = n
    while i > 0 and g[i][6] != g[i - 1][2]:
        way[i - 1] = -way[i]
        i -= 1
    i = n
    while i < 3 and g[i][2] != g[i + 1][6]:
        way[i + 1] = -way[i]
        i += 1
    for i in range(4):
        if way[i] == 1:
            g[i] = g[i][-1] + g[i][:-1]
        if way[i] == -1:
            g[i] = g[i][1:] + g[i][0]
print(int(g[3][0] + g[2][0] + g[1][0] + g[0][0], 2))
