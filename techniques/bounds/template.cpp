#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0;
  std::cin >> n;
  std::vector<int> numbers(n);
  for (int& number : numbers) std::cin >> number;

  // The total can reach 5 * 10^17, which an int cannot hold.
  // ko: total은 5 * 10^17까지 커지므로 int에 담을 수 없다.
  long long before = 0;
  long long total = 0;
  for (const int number : numbers) {
    // Each number is paired with all that came before it, in one step.
    // ko: 각 수를 앞에 나온 모든 수와 한 번에 곱한다.
    total += number * before;
    before += number;
  }
  std::cout << total << '\n';
}
