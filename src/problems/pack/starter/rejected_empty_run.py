"""Must fail, which shows that the cases are strong enough: it allows a run of no numbers."""

input()
best = ending_here = 0
for number in map(int, input().split()):
    ending_here = max(0, ending_here + number)
    best = max(best, ending_here)
print(best)
