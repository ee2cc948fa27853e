#include <functional>
#include <iostream>
#include <queue>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, k = 0;
  std::cin >> n >> k;
  std::vector<int> scores(n);
  for (int& score : scores) std::cin >> score;

  // The heap keeps the K highest scores, with the smallest of them on top.
  // ko: 힙에는 가장 높은 점수 K개만 남기고, 그중 최솟값이 맨 위에 온다.
  std::priority_queue<int, std::vector<int>, std::greater<>> heap;
  for (int i = 0; i < n; ++i) {
    heap.push(scores[i]);
    if (i >= k) heap.pop();
    if (i >= k - 1) std::cout << heap.top() << '\n';
  }
}
