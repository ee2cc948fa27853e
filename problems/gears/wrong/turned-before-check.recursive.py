# Turns a gear first and compares its teeth with the neighbours' afterwards.
from collections import deque

w = [deque(input().strip()) for _ in range(4)]


def go(i, d, came):
    w[i].rotate(d)
    if i > 0 and came != i - 1 and w[i][6] != w[i - 1][2]:
        go(i - 1, -d, i)
    if i < 3 and came != i + 1 and w[i][2] != w[i + 1][6]:
        go(i + 1, -d, i)


for _ in range(int(input())):
    a, b = map(int, input().split())
    go(a - 1, b, -1)
print(sum(int(w[i][0]) << i for i in range(4)))
