import heapq


def main() -> None:
    _, k = map(int, input().split())
    scores = list(map(int, input().split()))

    # The heap keeps the K highest scores, with the smallest of them on top.
    # ko: 힙에는 가장 높은 점수 K개만 남기고, 그중 최솟값이 맨 위에 온다.
    heap: list[int] = []
    answers = []
    for score in scores:
        heapq.heappush(heap, score)
        if len(heap) > k:
            heapq.heappop(heap)
        if len(heap) == k:
            answers.append(str(heap[0]))
    print("\n".join(answers))


main()
