import sys


def count(vertex: int, parent: int, neighbours: list[list[int]], size: list[int]) -> None:
    size[vertex] = 1
    for child in neighbours[vertex]:
        # With no cycles, only the parent can have been visited.
        # ko: 사이클이 없으므로 이미 방문한 이웃은 부모뿐이다.
        if child != parent:
            count(child, vertex, neighbours, size)
            size[vertex] += size[child]


def main() -> None:
    sys.setrecursionlimit(10_000)
    n = int(input())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, input().split())
        neighbours[a].append(b)
        neighbours[b].append(a)

    size = [0] * (n + 1)
    # The root has no parent, and no vertex is numbered 0.
    # ko: 루트는 부모가 없으므로, 없는 번호인 0을 넘긴다.
    count(1, 0, neighbours, size)
    print(*size[1:])


main()
