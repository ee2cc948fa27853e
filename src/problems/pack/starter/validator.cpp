// Exits with 0 if the case is valid. puri shrinks a failing case only as far as this allows.

#include <iostream>

int main() {
  int n = 0;
  if (!(std::cin >> std::noskipws >> n) || n < 1 || n > 100 || std::cin.get() != '\n') return 1;
  for (int i = 1; i <= n; ++i) {
    int number = 0;
    if (!(std::cin >> number) || number < -100 || number > 100) return 1;
    if (std::cin.get() != (i < n ? ' ' : '\n')) return 1;
  }
  return std::cin.get() == EOF ? 0 : 1;
}
