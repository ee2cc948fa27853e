import sys


def main() -> None:
    read = sys.stdin.readline
    teams = []
    for _ in range(int(read())):
        name, score = read().split()
        teams.append((name, int(score)))

    # The higher score comes first, and the name settles a tie.
    # ko: 점수가 높은 쪽이 앞이고, 같으면 이름순이다.
    teams.sort(key=lambda team: (-team[1], team[0]))
    print("\n".join(team[0] for team in teams))


main()
