import sys


def find(parent: list[int], x: int) -> int:
    if parent[x] != x:
        # Point straight at the root, so that the next find is short.
        # ko: 경로 압축: 루트를 바로 가리키게 해서 다음 find를 줄인다.
        parent[x] = find(parent, parent[x])
    return parent[x]


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    roads = []
    for _ in range(m):
        a, b, cost = map(int, read().split())
        roads.append((cost, a, b))
    roads.sort()

    parent = list(range(n + 1))
    size = [1] * (n + 1)
    total = 0
    for cost, a, b in roads:
        large = find(parent, a)
        small = find(parent, b)
        if large == small:
            continue
        # The smaller group goes under the larger.
        # ko: 작은 그룹을 큰 그룹 밑에 붙인다.
        if size[large] < size[small]:
            large, small = small, large
        parent[small] = large
        size[large] += size[small]
        total += cost
    print(total)


main()
