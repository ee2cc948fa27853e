# STATE: top bottom east west north south
N, M, x, y, K = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
top = bottom = east = west = north = south = 0
for order in map(int, input().split()):
    nx, ny = x + (order == 4) - (order == 3), y + (order == 1) - (order == 2)
    if order == 1:  # FAULT
        top, east, bottom, west = west, top, east, bottom  # FAULT
    elif order == 2:  # FAULT
        top, east, bottom, west = east, bottom, west, top  # FAULT
    elif order == 3:  # FAULT
        top, north, bottom, south = south, top, north, bottom  # FAULT
    else:
        top, north, bottom, south = north, bottom, south, top  # FAULT
    if not (0 <= nx < N and 0 <= ny < M):  # FAULT
        continue
    x, y = nx, ny
    if board[x][y]:
        bottom, board[x][y] = board[x][y], 0
    else:
        board[x][y] = bottom
    print(top)
