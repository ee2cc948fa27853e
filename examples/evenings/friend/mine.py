n = int(input())
best = run = 0
for value in map(int, input().split()):
    run = max(run + value, value)
    best = max(best, run)
print(best)
