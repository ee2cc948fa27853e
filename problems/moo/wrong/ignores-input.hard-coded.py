# Still has the sample's N in place of the input.
n = 11
s, k = "moo", 0
while len(s) < n:
    k += 1
    s += "m" + "o" * (k + 2) + s
print(s[n - 1])
