# STATE: graph
from collections import deque
n, m = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for dx, dy in ((0, 1), (1, 0), (0, -1)):  # FAULT
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] == 1 and (nx, ny) != (0, 0):
            graph[nx][ny] = graph[x][y] + 1
            q.append((nx, ny))
print(graph[-1][-1])
