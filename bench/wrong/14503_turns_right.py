# STATE: x y d visited
n, m = map(int, input().split())
x, y, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
visited = [[False] * m for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
visited[x][y] = True
cnt = 1
while True:
    moved = False
    for _ in range(4):
        d = (d + 1) % 4  # FAULT
        nx, ny = x + dx[d], y + dy[d]
        if graph[nx][ny] == 0 and not visited[nx][ny]:
            visited[nx][ny] = True
            cnt += 1
            x, y = nx, ny
            moved = True
            break
    if not moved:
        if graph[x - dx[d]][y - dy[d]] == 1:
            print(cnt)
            break
        x, y = x - dx[d], y - dy[d]
