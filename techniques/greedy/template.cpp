#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, limit = 0;
  std::cin >> n >> limit;
  std::vector<int> weights(n);
  for (int& weight : weights) std::cin >> weight;
  std::sort(weights.begin(), weights.end());

  int light = 0;
  int heavy = n - 1;
  int boxes = 0;
  while (light <= heavy) {
    // The heaviest always goes. The lightest goes with it if it fits.
    // ko: 가장 무거운 것은 무조건 담고, 가장 가벼운 것은 들어갈 때만 함께 담는다.
    if (light < heavy && weights[light] + weights[heavy] <= limit) ++light;
    --heavy;
    ++boxes;
  }
  std::cout << boxes << '\n';
}
