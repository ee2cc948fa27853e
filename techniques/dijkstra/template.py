import heapq
import sys

INFINITE = 10**18


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    roads: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, length = map(int, read().split())
        roads[a].append((b, length))

    dist = [INFINITE] * (n + 1)
    dist[1] = 0
    heap = [(0, 1)]
    while heap:
        distance, town = heapq.heappop(heap)
        # A shorter way has been found since this pair was pushed.
        # ko: 이 쌍을 넣은 뒤에 더 짧은 길을 찾았다면 건너뛴다.
        if distance > dist[town]:
            continue
        for other, length in roads[town]:
            if distance + length < dist[other]:
                dist[other] = distance + length
                heapq.heappush(heap, (dist[other], other))

    print(*[-1 if distance == INFINITE else distance for distance in dist[1:]])


main()
