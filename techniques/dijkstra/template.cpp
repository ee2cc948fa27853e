#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

const long long INFINITE = 1'000'000'000'000'000'000;

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, m = 0;
  std::cin >> n >> m;
  std::vector<std::vector<std::pair<int, int>>> roads(n + 1);
  for (int i = 0; i < m; ++i) {
    int a = 0, b = 0, length = 0;
    std::cin >> a >> b >> length;
    roads[a].push_back({b, length});
  }

  using Pair = std::pair<long long, int>;
  std::priority_queue<Pair, std::vector<Pair>, std::greater<>> heap;
  std::vector<long long> dist(n + 1, INFINITE);
  dist[1] = 0;
  heap.push({0, 1});
  while (!heap.empty()) {
    const auto [distance, town] = heap.top();
    heap.pop();
    // A shorter way has been found since this pair was pushed.
    // ko: 이 쌍을 넣은 뒤에 더 짧은 길을 찾았다면 건너뛴다.
    if (distance > dist[town]) continue;
    for (const auto& [other, length] : roads[town]) {
      if (distance + length < dist[other]) {
        dist[other] = distance + length;
        heap.push({dist[other], other});
      }
    }
  }

  for (int town = 1; town <= n; ++town)
    std::cout << (dist[town] == INFINITE ? -1 : dist[town]) << ' ';
  std::cout << '\n';
}
