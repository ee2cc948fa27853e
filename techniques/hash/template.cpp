#include <iostream>
#include <string>
#include <unordered_map>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, q = 0;
  std::cin >> n >> q;

  std::unordered_map<std::string, int> counts;
  std::string word;
  for (int i = 0; i < n; ++i) {
    std::cin >> word;
    // A word that is not in the map yet counts as 0.
    // ko: 아직 맵에 없는 단어는 0에서 시작한다.
    ++counts[word];
  }
  for (int i = 0; i < q; ++i) {
    std::cin >> word;
    std::cout << counts[word] << '\n';
  }
}
