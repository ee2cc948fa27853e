for test in range(1, int(input()) + 1):
    numbers = sorted(set(map(int, input().split())))
    print(f"#{test} {numbers[-2]}")
