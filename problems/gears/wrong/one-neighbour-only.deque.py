# Only the two gears next to the chosen one can follow it.
from collections import deque

w = [deque(map(int, input().strip())) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    if n > 0 and w[n - 1][2] != w[n][6]:
        w[n - 1].rotate(-d)
    if n < 3 and w[n + 1][6] != w[n][2]:
        w[n + 1].rotate(-d)
    w[n].rotate(d)
print(w[0][0] + 2 * w[1][0] + 4 * w[2][0] + 8 * w[3][0])
