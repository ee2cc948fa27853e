# One call for each meshed gear passes Python's limit of 1,000 frames.
from collections import deque

t = int(input())
w = [deque(input().strip()) for _ in range(t)]


def go(i, d):
    seen[i] = True
    if i > 0 and not seen[i - 1] and w[i][6] != w[i - 1][2]:
        go(i - 1, -d)
    if i < t - 1 and not seen[i + 1] and w[i][2] != w[i + 1][6]:
        go(i + 1, -d)
    w[i].rotate(d)


for _ in range(int(input())):
    n, d = map(int, input().split())
    seen = [False] * t
    go(n - 1, d)
print(sum(x[0] == "1" for x in w))
