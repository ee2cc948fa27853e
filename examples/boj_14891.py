# A solution to 14891 with one misread rule. docs/find-a-fault.md finds its first wrong state.
from collections import deque

wheel = {number: deque(map(int, input())) for number in range(1, 5)}


def spread(number: int, side: int, way: int) -> None:
    if number not in wheel or wheel[number][-2 * side] == wheel[number - side][2 * side]:
        return
    wheel[number].rotate(way)
    spread(number + side, side, -way)


for _ in range(int(input())):
    chosen, direction = map(int, input().split())
    spread(chosen - 1, -1, -direction)
    spread(chosen + 1, 1, -direction)
    wheel[chosen].rotate(direction)
print(sum(wheel[number][0] << (number - 1) for number in wheel))
