// The largest sum of a run of neighbouring numbers.
#include <algorithm>
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long best = -1000;
  long long run = 0;
  for (int i = 0; i < count; ++i) {
    long long value = 0;
    std::cin >> value;
    run = std::max(run + value, value);
    best = std::max(best, run);
  }
  std::cout << best << '\n';
}
