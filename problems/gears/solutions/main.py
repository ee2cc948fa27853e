def main() -> None:
    # [read] Index 0 is 12 o'clock; index 2 touches index 6 of the next gear.
    # ko: 0번이 12시이고, 2번 톱니가 오른쪽 톱니바퀴의 6번과 맞닿는다.
    count = 4
    gears = [input().strip() for _ in range(count)]

    for _ in range(int(input())):
        chosen, direction = map(int, input().split())
        chosen -= 1

        # [spread] Decide every direction before any gear turns.
        # ko: 돌리기 전에 모든 톱니바퀴의 방향부터 정한다.
        turns = [0] * count
        turns[chosen] = direction
        for i in range(chosen, 0, -1):
            if gears[i - 1][2] == gears[i][6]:
                break
            turns[i - 1] = -turns[i]
        for i in range(chosen, count - 1):
            if gears[i][2] == gears[i + 1][6]:
                break
            turns[i + 1] = -turns[i]

        # [turn] A turn shifts the teeth by one place.
        # ko: 회전은 톱니를 한 칸씩 미는 것이다.
        for i, gear in enumerate(gears):
            if turns[i] == 1:
                gears[i] = gear[7] + gear[:7]
            elif turns[i] == -1:
                gears[i] = gear[1:] + gear[0]

    # [score] South at 12 o'clock scores 1, 2, 4 and 8.
    # ko: 12시가 S극이면 차례로 1, 2, 4, 8점이다.
    print(sum(2 ** i for i in range(count) if gears[i][0] == "1"))


main()
