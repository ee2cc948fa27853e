# Uses N as an index from 0 without subtracting 1.
def find(i, k):
    if k == 0:
        return "moo"[i]
    side = 2 ** (k + 2) - k - 4
    middle = "m" + "o" * (k + 2)
    if i < side:
        return find(i, k - 1)
    if i < side + len(middle):
        return middle[i - side]
    return find(i - side - len(middle), k - 1)


print(find(int(input()), 28))
