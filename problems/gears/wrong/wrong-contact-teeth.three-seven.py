# Counts the touching teeth from 1, as 3 and 7, in a list that counts from 0.
from collections import deque

w = [deque(input().strip()) for _ in range(4)]


def spread(i, step, d):
    if 0 <= i + step < 4 and w[min(i, i + step)][3] != w[max(i, i + step)][7]:
        spread(i + step, step, -d)
        w[i + step].rotate(-d)


for _ in range(int(input())):
    n, d = map(int, input().split())
    spread(n - 1, -1, d)
    spread(n - 1, 1, d)
    w[n - 1].rotate(d)
print(sum(int(x[0]) << i for i, x in enumerate(w)))
