# STATE: dist
from collections import deque
n, k = map(int, input().split())
dist = [-1] * 100001
dist[n] = 0
q = deque([n])
while q:
    x = q.popleft()
    if x == k:
        break
    for nx in (x - 1, x + 1, x * 2):
        if 0 < nx <= 100000 and dist[nx] == -1:  # FAULT
            dist[nx] = dist[x] + 1
            q.append(nx)
print(dist[k])
