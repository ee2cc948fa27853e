import sys
from collections import deque


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    later: list[list[int]] = [[] for _ in range(n + 1)]
    waiting = [0] * (n + 1)
    for _ in range(m):
        a, b = map(int, read().split())
        later[a].append(b)
        waiting[b] += 1

    # Begin with all that wait for nothing.
    # ko: 진입 차수가 0인 과목을 모두 넣고 시작한다.
    queue = deque(subject for subject in range(1, n + 1) if waiting[subject] == 0)
    order = []
    while queue:
        subject = queue.popleft()
        order.append(subject)
        # Remove its arrows. A subject whose last arrow goes is ready.
        # ko: 나가는 간선을 지우고, 진입 차수가 0이 된 과목을 큐에 넣는다.
        for other in later[subject]:
            waiting[other] -= 1
            if waiting[other] == 0:
                queue.append(other)

    if len(order) < n:
        print(-1)
    else:
        print(*order)


main()
