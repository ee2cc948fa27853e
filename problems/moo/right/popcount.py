# Searches the places of the letters m, which rise with their number.
def place(j: int) -> int:
    return 4 * j - bin(j).count("1") + 1


n = int(input())
low, high = 0, 300000000
while low < high:
    middle = (low + high) // 2
    if place(middle) < n:
        low = middle + 1
    else:
        high = middle
print("m" if place(low) == n else "o")
