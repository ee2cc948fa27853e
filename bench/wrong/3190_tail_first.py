# STATE: snake x y apples
from collections import deque
n = int(input())
apples = set()
for _ in range(int(input())):
    apples.add(tuple(map(int, input().split())))
turns = dict(input().split() for _ in range(int(input())))
snake = deque([(1, 1)])
dx, dy = 0, 1
time = 0
while True:
    time += 1
    x, y = snake[0][0] + dx, snake[0][1] + dy
    if (x, y) in apples:
        apples.remove((x, y))
    else:
        snake.pop()  # FAULT
    if x < 1 or x > n or y < 1 or y > n or (x, y) in snake:  # FAULT
        break
    snake.appendleft((x, y))
    if str(time) in turns:
        dx, dy = (dy, -dx) if turns[str(time)] == 'D' else (-dy, dx)
print(time)
