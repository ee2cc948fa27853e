#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, q = 0;
  std::cin >> n >> q;
  std::vector<int> spent(n);
  for (int& money : spent) std::cin >> money;

  // total[i] is the sum of the first i days.
  // ko: total[i]는 처음 i일 동안의 합이다.
  std::vector<long long> total(n + 1);
  for (int i = 0; i < n; ++i) total[i + 1] = total[i] + spent[i];

  for (int i = 0; i < q; ++i) {
    int first = 0, last = 0;
    std::cin >> first >> last;
    std::cout << total[last] - total[first - 1] << '\n';
  }
}
