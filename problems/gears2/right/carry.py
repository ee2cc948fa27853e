# Turns each gear as the motion reaches it, carrying along the tooth that it showed before.
from collections import deque

count = int(input())
gears = {number: deque(input().strip()) for number in range(1, count + 1)}

for _ in range(int(input())):
    chosen, direction = map(int, input().split())
    for step, near, far in ((-1, 2, 6), (1, 6, 2)):
        pole = gears[chosen][far]
        number = chosen + step
        way = -direction
        while number in gears and gears[number][near] != pole:
            pole = gears[number][far]
            gears[number].rotate(way)
            way = -way
            number += step
    gears[chosen].rotate(direction)
print(sum(int(gear[0]) for gear in gears.values()))
