# Right, but still reads a file on the author's computer.
import sys

sys.stdin = open("input.txt")
n, m = map(int, input().split())
a = [int(input(), 2) for _ in range(n)]
d = [x ^ int(input(), 2) for x in a]
cnt = 0
for i in range(n - 2):
    for j in range(m - 2):
        if d[i] >> j & 1:
            cnt += 1
            d[i:i + 3] = [x ^ 7 << j for x in d[i:i + 3]]
print(-1 if any(d) else cnt)
