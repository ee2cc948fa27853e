# Right, but still prints the gears after every move.
from collections import deque

w = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    mesh = [w[i][2] != w[i + 1][6] for i in range(3)]
    for i in range(4):
        if all(mesh[min(i, n):max(i, n)]):
            w[i].rotate(-d if (i + n) % 2 else d)
    print(n, d, w)
print(sum(int(w[i][0]) << i for i in range(4)))
