import sys


def main() -> None:
    read = sys.stdin.readline
    n, q = map(int, read().split())
    spent = list(map(int, read().split()))

    # total[i] is the sum of the first i days.
    # ko: total[i]는 처음 i일 동안의 합이다.
    total = [0] * (n + 1)
    for i in range(n):
        total[i + 1] = total[i] + spent[i]

    answers = []
    for _ in range(q):
        first, last = map(int, read().split())
        answers.append(str(total[last] - total[first - 1]))
    print("\n".join(answers))


main()
