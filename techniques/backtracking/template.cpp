#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> chosen;
bool used[9];

void search() {
  if (static_cast<int>(chosen.size()) == n) {
    for (const int number : chosen) std::cout << number << ' ';
    std::cout << '\n';
    return;
  }
  for (int number = 1; number <= n; ++number) {
    // Prune: skip a number that is taken, or too near to the last.
    // ko: 가지치기: 이미 썼거나 직전 수와 너무 가까운 수는 건너뛴다.
    if (used[number]) continue;
    if (!chosen.empty() && std::abs(chosen.back() - number) < 2) continue;

    // Choose, go deeper, and undo.
    // ko: 고르고, 더 들어가고, 되돌린다.
    used[number] = true;
    chosen.push_back(number);
    search();
    chosen.pop_back();
    used[number] = false;
  }
}

int main() {
  std::cin >> n;
  search();
}
