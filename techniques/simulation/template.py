# Clockwise: north, east, south and west.
# ko: 시계 방향으로 북, 동, 남, 서다.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]


def is_open(grid: list[str], r: int, c: int) -> bool:
    return 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#"


def main() -> None:
    n, _ = map(int, input().split())
    grid = [input().strip() for _ in range(n)]
    commands = input().strip()

    r, c, d = 0, 0, 1
    for command in commands:
        if command == "R":
            d = (d + 1) % 4
        elif command == "L":
            d = (d + 3) % 4
        else:
            # Look at the cell ahead first, and move only if it is open.
            # ko: 앞 칸을 먼저 확인하고, 갈 수 있을 때만 움직인다.
            nr = r + DR[d]
            nc = c + DC[d]
            if is_open(grid, nr, nc):
                r, c = nr, nc
    print(r, c)


main()
