# Each gear is a byte with 12 o'clock in bit 7. It turns if every contact up to the chosen gear differs.
def rotated(gear: int, clockwise: bool) -> int:
    if clockwise:
        return gear >> 1 | (gear & 1) << 7
    return (gear << 1 & 255) | gear >> 7


gears = [int(input(), 2) for _ in range(4)]
for _ in range(int(input())):
    number, direction = map(int, input().split())
    chosen = number - 1
    differs = [(gears[i] >> 5 ^ gears[i + 1] >> 1) & 1 for i in range(3)]
    for i in range(4):
        if all(differs[min(i, chosen):max(i, chosen)]):
            gears[i] = rotated(gears[i], (direction == 1) == (i % 2 == chosen % 2))
print(sum(gears[i] >> 7 << i for i in range(4)))
