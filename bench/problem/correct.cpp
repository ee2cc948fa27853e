// Prints the length of the longest rising subsequence.
#include <bits/stdc++.h>

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<int> least_ends;
  for (int number = 0; count-- > 0 && std::cin >> number;) {
    const auto place = std::lower_bound(least_ends.begin(), least_ends.end(), number);
    if (place == least_ends.end()) {
      least_ends.push_back(number);
    } else {
      *place = number;
    }
  }
  std::cout << least_ends.size() << '\n';
}
