# Always starts from S(27), with the lengths in closed form and letters counted from 0.
def letter(index: int, k: int) -> str:
    if k == 0:
        return "moo"[index]
    side = 2 ** (k + 2) - k - 4
    if index < side:
        return letter(index, k - 1)
    if index >= side + k + 3:
        return letter(index - side - k - 3, k - 1)
    return "m" if index == side else "o"


print(letter(int(input()) - 1, 27))
