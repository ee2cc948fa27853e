# Each gear is a deque. A gear passes the turn on before it turns itself.
from collections import deque

gears = [deque(input().strip()) for _ in range(4)]


def turn(i: int, direction: int, source: int) -> None:
    if i > 0 and source != i - 1 and gears[i][6] != gears[i - 1][2]:
        turn(i - 1, -direction, i)
    if i < 3 and source != i + 1 and gears[i][2] != gears[i + 1][6]:
        turn(i + 1, -direction, i)
    gears[i].rotate(direction)


for _ in range(int(input())):
    number, way = map(int, input().split())
    turn(number - 1, way, number - 1)
print(int("".join(gear[0] for gear in reversed(gears)), 2))
