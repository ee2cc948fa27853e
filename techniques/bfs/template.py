from collections import deque

# Up, down, left and right.
# ko: 위, 아래, 왼쪽, 오른쪽이다.
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def main() -> None:
    n, m = map(int, input().split())
    grid = [input().strip() for _ in range(n)]

    # -1 means not reached, so dist also says what has been visited.
    # ko: -1은 아직 가지 않은 칸이다. dist가 방문 표시도 겸한다.
    dist = [[-1] * m for _ in range(n)]
    dist[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr = r + DR[d]
            nc = c + DC[d]
            if nr < 0 or nr >= n or nc < 0 or nc >= m:
                continue
            if grid[nr][nc] == "#" or dist[nr][nc] != -1:
                continue
            # Number a cell as it enters the queue, so that it enters once.
            # ko: 큐에 넣을 때 거리를 적어야 한 번만 들어간다.
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))

    for row in dist:
        print(*row)


main()
