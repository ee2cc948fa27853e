import sys


def main() -> None:
    # This reads far more quickly than the handy way.
    # ko: 기본 입력 방법보다 훨씬 빠르게 읽는다.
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
