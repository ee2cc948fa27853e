import sys


def main() -> None:
    # This is the quick way to read many lines.
    # ko: 줄이 많을 때는 이렇게 읽어야 빠르다.
    read = sys.stdin.readline
    count = int(read())

    # Gather the answers, and print them once.
    # ko: 답을 모아 두었다가 한 번에 출력한다.
    answers = []
    for _ in range(count):
        a, b = map(int, read().split())
        answers.append(str(a + b))
    print("\n".join(answers))


main()
