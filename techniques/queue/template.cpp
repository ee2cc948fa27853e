#include <iostream>
#include <queue>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> pages(n);
  for (int& count : pages) std::cin >> count;

  // The queue holds the places of the jobs, from 0.
  // ko: 큐에는 작업의 인덱스(0부터)를 넣는다.
  std::queue<int> queue;
  for (int job = 0; job < n; ++job) queue.push(job);
  while (!queue.empty()) {
    // Take the first. It goes to the back unless it has finished.
    // ko: 맨 앞을 꺼내고, 끝나지 않았으면 맨 뒤에 다시 넣는다.
    const int job = queue.front();
    queue.pop();
    --pages[job];
    if (pages[job] > 0) {
      queue.push(job);
    } else {
      std::cout << job + 1 << ' ';
    }
  }
  std::cout << '\n';
}
