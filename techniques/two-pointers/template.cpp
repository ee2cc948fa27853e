#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, s = 0;
  std::cin >> n >> s;
  std::vector<int> numbers(n);
  for (int& number : numbers) std::cin >> number;

  int left = 0;
  int total = 0;
  int longest = 0;
  for (int right = 0; right < n; ++right) {
    total += numbers[right];
    // Drop numbers on the left until the window fits.
    // ko: 합이 S 이하가 될 때까지 왼쪽에서 뺀다.
    while (total > s) {
      total -= numbers[left];
      ++left;
    }
    longest = std::max(longest, right - left + 1);
  }
  std::cout << longest << '\n';
}
