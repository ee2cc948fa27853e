"""The shortest way through a maze, from its top left to its bottom right."""
from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nx, ny = x + dx, y + dy
        if not (0 <= nx < n and 0 <= ny < m):
            continue
        if maze[nx][ny] == "." and not dist[nx][ny]:
            dist[nx][ny] = dist[x][y] + 1
            queue.append((nx, ny))
print(dist[n - 1][m - 1])
