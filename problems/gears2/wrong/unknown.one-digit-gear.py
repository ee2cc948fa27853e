# Takes only the first character of a move as the gear's number.
t = int(input())
w = [input().strip() for _ in range(t)]
for _ in range(int(input())):
    line = input()
    n, d = int(line[0]) - 1, -1 if "-" in line else 1
    lo = hi = n
    while lo > 0 and w[lo][6] != w[lo - 1][2]:
        lo -= 1
    while hi < t - 1 and w[hi][2] != w[hi + 1][6]:
        hi += 1
    for i in range(lo, hi + 1):
        e = -d if (i - n) % 2 else d
        w[i] = w[i][-e:] + w[i][:-e]
print([x[0] for x in w].count("1"))
