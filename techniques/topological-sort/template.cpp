#include <iostream>
#include <queue>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, m = 0;
  std::cin >> n >> m;
  std::vector<std::vector<int>> later(n + 1);
  std::vector<int> waiting(n + 1);
  for (int i = 0; i < m; ++i) {
    int a = 0, b = 0;
    std::cin >> a >> b;
    later[a].push_back(b);
    ++waiting[b];
  }

  // Begin with all that wait for nothing.
  // ko: 진입 차수가 0인 과목을 모두 넣고 시작한다.
  std::queue<int> queue;
  for (int subject = 1; subject <= n; ++subject) {
    if (waiting[subject] == 0) queue.push(subject);
  }
  std::vector<int> order;
  while (!queue.empty()) {
    const int subject = queue.front();
    queue.pop();
    order.push_back(subject);
    // Remove its arrows. A subject whose last arrow goes is ready.
    // ko: 나가는 간선을 지우고, 진입 차수가 0이 된 과목을 큐에 넣는다.
    for (const int other : later[subject]) {
      --waiting[other];
      if (waiting[other] == 0) queue.push(other);
    }
  }

  if (static_cast<int>(order.size()) < n) {
    std::cout << -1;
  } else {
    for (const int subject : order) std::cout << subject << ' ';
  }
  std::cout << '\n';
}
