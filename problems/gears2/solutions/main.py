def main() -> None:
    # [read] Index 0 is 12 o'clock; index 2 touches index 6 of the next gear.
    # ko: 0번이 12시이고, 2번 톱니가 오른쪽 톱니바퀴의 6번과 맞닿는다.
    count = int(input())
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

    # [score] Count the gears with south at 12 o'clock.
    # ko: 12시가 S극인 톱니바퀴를 센다.
    print(sum(1 for gear in gears if gear[0] == "1"))


main()
