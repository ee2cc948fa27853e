#include <iostream>
#include <vector>

std::vector<int> merge_sort(const std::vector<int>& numbers) {
  const int size = static_cast<int>(numbers.size());
  if (size <= 1) return numbers;

  // Divide: each half comes back sorted.
  // ko: 분할: 두 절반이 각각 정렬되어 돌아온다.
  const int half = size / 2;
  const std::vector<int> left = merge_sort({numbers.begin(), numbers.begin() + half});
  const std::vector<int> right = merge_sort({numbers.begin() + half, numbers.end()});

  // Combine: take the smaller of the two fronts.
  // ko: 병합: 양쪽 맨 앞에서 작은 것을 가져온다.
  std::vector<int> merged;
  int i = 0, j = 0;
  while (i < half && j < size - half) {
    if (left[i] <= right[j]) {
      merged.push_back(left[i++]);
    } else {
      merged.push_back(right[j++]);
    }
  }
  while (i < half) merged.push_back(left[i++]);
  while (j < size - half) merged.push_back(right[j++]);
  return merged;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0;
  std::cin >> n;
  std::vector<int> numbers(n);
  for (int& number : numbers) std::cin >> number;
  for (const int number : merge_sort(numbers)) std::cout << number << ' ';
  std::cout << '\n';
}
