# The loop over the moves starts at 1, so the last move is never read.
w = [input().strip() for _ in range(4)]
for _ in range(1, int(input())):
    n, d = map(int, input().split())
    n -= 1
    mesh = [a[2] != b[6] for a, b in zip(w, w[1:])]
    for i in range(4):
        if all(mesh[min(i, n):max(i, n)]):
            e = -d if (i + n) % 2 else d
            w[i] = w[i][-e:] + w[i][:-e]
print(sum(int(w[i][0]) << i for i in range(4)))
