# Takes the middle to be k + 2 letters long, forgetting its m.
n = int(input())
size = [3]
while size[-1] < n:
    size.append(2 * size[-1] + len(size) + 2)
for k in range(len(size) - 1, 0, -1):
    if n > size[k - 1] + k + 2:
        n -= size[k - 1] + k + 2
    elif n > size[k - 1]:
        n -= size[k - 1]
        break
print("m" if n == 1 else "o")
