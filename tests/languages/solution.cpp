#include <vector>

std::vector<int> solution(std::vector<int> numbers, int k) {
  std::erase_if(numbers, [&](int a) { return a < k; });
  return numbers;
}
