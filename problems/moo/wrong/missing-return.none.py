# The call for the right part has no `return`.
def find(n, k, size):
    side = (size - k - 3) // 2
    if n <= side:
        return find(n, k - 1, side)
    if n > side + k + 3:
        find(n - side - k - 3, k - 1, side)
    else:
        return "m" if n == side + 1 else "o"


n = int(input())
k, size = 0, 3
while size < n:
    k += 1
    size = 2 * size + k + 3
print(find(n, k, size))
