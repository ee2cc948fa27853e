# Neighbours are queued with the same direction instead of the opposite one.
from collections import deque

w = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    todo = [(n - 1, d)]
    seen = {n - 1}
    for i, e in todo:
        for j in (i - 1, i + 1):
            if 0 <= j < 4 and j not in seen and w[min(i, j)][2] != w[max(i, j)][6]:
                seen.add(j)
                todo.append((j, e))
    for i, e in todo:
        w[i].rotate(e)
print(sum(int(w[i][0]) * 2 ** i for i in range(4)))
