# STATE: none
teeth = [input() for _ in range(4)]
top = [0] * 4
for _ in range(int(input())):
    g, d = map(int, input().split())
    g -= 1
    way = {g: d}
    for step in (-1, 1):
        i = g
        while 0 <= i + step < 4 and teeth[i][(top[i] + 2 * step) % 8] != teeth[i + step][(top[i + step] - 2 * step) % 8]:
            way[i + step] = -way[i]
            i += step
    for i in way:
        top[i] -= way[i]
print(sum((i + 1) * int(teeth[i][top[i] % 8]) for i in range(4)))  # FAULT
