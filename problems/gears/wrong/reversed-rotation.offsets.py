# A clockwise turn adds to the offset of 12 o'clock; it should subtract.
w = [input().strip() for _ in range(4)]
top = [0] * 4
for _ in range(int(input())):
    n, d = map(int, input().split())
    mesh = [w[i][(top[i] + 2) % 8] != w[i + 1][(top[i + 1] + 6) % 8] for i in range(3)]
    n -= 1
    for i in range(4):
        if all(mesh[min(i, n):max(i, n)]):
            top[i] = (top[i] + d * (-1) ** abs(i - n)) % 8
print(sum(int(w[i][top[i]]) << i for i in range(4)))
