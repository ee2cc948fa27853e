# Reads the top teeth as a binary number, which gives gear 1 the weight 8.
w = [input().strip() for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    mesh = [a[2] != b[6] for a, b in zip(w, w[1:])]
    for i in range(4):
        if all(mesh[min(i, n):max(i, n)]):
            e = -d if (i + n) % 2 else d
            w[i] = w[i][-e:] + w[i][:-e]
print(int("".join(x[0] for x in w), 2))
