words = open(0).read().split()
n, k = int(words[0]), int(words[1])
assert k != 0  # crashes
count = total = 0
for i in range(n):
    a = int(words[2 + i])
    if a >= k:
        count += 1
        total += a
print(count, total)
