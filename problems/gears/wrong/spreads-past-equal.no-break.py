# The loops do not break at an equal pair; the direction flips only when a gear turns.
from collections import deque

w = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    plan = [(n, d)]
    e = d
    for i in range(n + 1, 4):
        if w[i - 1][2] != w[i][6]:
            e = -e
            plan.append((i, e))
    e = d
    for i in range(n - 1, -1, -1):
        if w[i][2] != w[i + 1][6]:
            e = -e
            plan.append((i, e))
    for i, e in plan:
        w[i].rotate(e)
print(sum(1 << i for i in range(4) if w[i][0] == "1"))
