# Gears join the move in meshed pairs, so a chosen gear without a partner never turns.
w = [list(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    moving = set()
    for i in range(n, 3):
        if w[i][2] == w[i + 1][6]:
            break
        moving |= {i, i + 1}
    for i in range(n, 0, -1):
        if w[i][6] == w[i - 1][2]:
            break
        moving |= {i, i - 1}
    for i in moving:
        if (d == 1) == ((i - n) % 2 == 0):
            w[i].insert(0, w[i].pop())
        else:
            w[i].append(w[i].pop(0))
print(sum(2 ** i for i in range(4) if w[i][0] == "1"))
