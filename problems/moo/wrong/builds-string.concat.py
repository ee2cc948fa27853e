# Builds the sequence until it is long enough.
n = int(input())
s = "moo"
k = 0
while len(s) < n:
    k += 1
    s = s + "m" + "o" * (k + 2) + s
print(s[n - 1])
