# Has `<=` for `<` at the end of the middle, which swallows the right part's first letter.
def find(n, k):
    if k == 0:
        return "moo"[n - 1]
    side = 2 ** (k + 2) - k - 4
    right_start = side + k + 4
    if n <= side:
        return find(n, k - 1)
    if n <= right_start:
        return "m" if n == side + 1 else "o"
    return find(n - right_start + 1, k - 1)


print(find(int(input()), 27))
