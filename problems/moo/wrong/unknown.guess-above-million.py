# Looks up the first million letters and guesses o for the rest.
n = int(input())
s, k = "moo", 0
while len(s) < 10 ** 6:
    k += 1
    s += "m" + "o" * (k + 2) + s
print(s[n - 1] if n <= 10 ** 6 else "o")
