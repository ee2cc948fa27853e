from collections import deque


def main() -> None:
    n = int(input())
    pages = list(map(int, input().split()))

    # The queue holds the places of the jobs, from 0.
    # ko: 큐에는 작업의 인덱스(0부터)를 넣는다.
    queue = deque(range(n))
    finished = []
    while queue:
        # Take the first. It goes to the back unless it has finished.
        # ko: 맨 앞을 꺼내고, 끝나지 않았으면 맨 뒤에 다시 넣는다.
        job = queue.popleft()
        pages[job] -= 1
        if pages[job] > 0:
            queue.append(job)
        else:
            finished.append(job + 1)
    print(*finished)


main()
