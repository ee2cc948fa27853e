def main() -> None:
    n, limit = map(int, input().split())
    weights = sorted(map(int, input().split()))

    light = 0
    heavy = n - 1
    boxes = 0
    while light <= heavy:
        # The heaviest always goes. The lightest goes with it if it fits.
        # ko: 가장 무거운 것은 무조건 담고, 가장 가벼운 것은 들어갈 때만 함께 담는다.
        if light < heavy and weights[light] + weights[heavy] <= limit:
            light += 1
        heavy -= 1
        boxes += 1
    print(boxes)


main()
