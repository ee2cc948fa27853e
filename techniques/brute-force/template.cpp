#include <iostream>
#include <vector>

int main() {
  int n = 0, k = 0;
  std::cin >> n >> k;
  std::vector<int> cards(n);
  for (int& card : cards) std::cin >> card;

  int ways = 0;
  for (int i = 0; i < n; ++i) {
    // j starts after i, so each pair comes once.
    // ko: j를 i 다음부터 돌려서 각 쌍을 한 번씩만 본다.
    for (int j = i + 1; j < n; ++j) {
      if (cards[i] + cards[j] == k) ++ways;
    }
  }
  std::cout << ways << '\n';
}
