#include <algorithm>
#include <iostream>
#include <vector>

bool is_enough(long long time, const std::vector<int>& minutes, int k) {
  long long items = 0;
  for (const int each : minutes) items += time / each;
  return items >= k;
}

int main() {
  int n = 0, k = 0;
  std::cin >> n >> k;
  std::vector<int> minutes(n);
  for (int& each : minutes) std::cin >> each;

  // The answer is always from low through high.
  // ko: 답은 항상 low 이상 high 이하에 있다.
  const long long quickest = *std::min_element(minutes.begin(), minutes.end());
  long long low = 1;
  long long high = quickest * k;
  while (low < high) {
    const long long mid = (low + high) / 2;
    // If mid is enough, it may be the answer, so it stays in the range.
    // ko: mid로 충분하면 mid가 답일 수도 있으므로 범위에 남긴다.
    if (is_enough(mid, minutes, k)) {
      high = mid;
    } else {
      low = mid + 1;
    }
  }
  std::cout << low << '\n';
}
