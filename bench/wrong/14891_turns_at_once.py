# STATE: wheel
from collections import deque
wheel = {}
for i in range(1, 5):
    wheel[i] = deque(map(int, input()))

def left(i, d):
    if i < 1 or wheel[i][2] == wheel[i + 1][6]:
        return
    left(i - 1, -d)
    wheel[i].rotate(d)

def right(i, d):
    if i > 4 or wheel[i - 1][2] == wheel[i][6]:
        return
    wheel[i].rotate(d)  # FAULT
    right(i + 1, -d)  # FAULT

for _ in range(int(input())):
    num, d = map(int, input().split())
    left(num - 1, -d)
    right(num + 1, -d)
    wheel[num].rotate(d)
print(sum(wheel[i][0] << (i - 1) for i in range(1, 5)))
