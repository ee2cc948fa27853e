# The counter is outside the `if`, so every window counts.
n, m = map(int, input().split())
a = [int(input()[::-1], 2) for _ in range(n)]
b = [int(input()[::-1], 2) for _ in range(n)]
cnt = 0
for i in range(n - 2):
    for j in range(m - 2):
        if (a[i] ^ b[i]) >> j & 1:
            for x in range(i, i + 3):
                a[x] ^= 7 << j
        cnt += 1
print(cnt if a == b else -1)
