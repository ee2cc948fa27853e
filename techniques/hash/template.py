def main() -> None:
    input()
    words = input().split()
    questions = input().split()

    counts: dict[str, int] = {}
    for word in words:
        # A word that is not in the map yet counts as 0.
        # ko: 아직 맵에 없는 단어는 0에서 시작한다.
        counts[word] = counts.get(word, 0) + 1
    print("\n".join(str(counts.get(word, 0)) for word in questions))


main()
