# The turn spreads while the touching poles are equal.
t = int(input())
w = [input().strip() for _ in range(t)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    lo = hi = n - 1
    while lo > 0 and w[lo][6] == w[lo - 1][2]:
        lo -= 1
    while hi < t - 1 and w[hi][2] == w[hi + 1][6]:
        hi += 1
    for i in range(lo, hi + 1):
        e = d if (i - n) % 2 else -d
        w[i] = w[i][-e:] + w[i][:-e]
print([x[0] for x in w].count("1"))
