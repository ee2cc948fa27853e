import sys


def visit(vertex: int, neighbours: list[list[int]], visited: list[bool]) -> None:
    # Mark it first, so that no cycle leads back into it.
    # ko: 먼저 방문 표시를 해야 돌고 돌아 다시 들어오지 않는다.
    visited[vertex] = True
    for other in neighbours[vertex]:
        if not visited[other]:
            visit(other, neighbours, visited)


def main() -> None:
    sys.setrecursionlimit(10_000)
    read = sys.stdin.readline
    n, m = map(int, read().split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        neighbours[a].append(b)
        neighbours[b].append(a)

    visited = [False] * (n + 1)
    networks = 0
    for vertex in range(1, n + 1):
        # A vertex with no mark belongs to a new network.
        # ko: 아직 방문하지 않은 정점은 새 네트워크에 속한다.
        if not visited[vertex]:
            networks += 1
            visit(vertex, neighbours, visited)
    print(networks)


main()
