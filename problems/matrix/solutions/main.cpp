#include <iostream>
#include <string>
#include <vector>

int main() {
  // [read] Each row is one string of digits.
  // ko: 한 행을 문자열 하나로 읽는다.
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  std::vector<std::string> a(n);
  std::vector<std::string> b(n);
  for (std::string& row : a) std::cin >> row;
  for (std::string& row : b) std::cin >> row;

  int flips = 0;
  for (int r = 0; r + 2 < n; ++r) {
    for (int c = 0; c + 2 < m; ++c) {
      // [flip] This is the last window that can change (r, c).
      // ko: (r, c)를 바꿀 수 있는 마지막 기회다.
      if (a[r][c] == b[r][c]) continue;
      ++flips;
      for (int i = r; i < r + 3; ++i) {
        for (int j = c; j < c + 3; ++j) {
          a[i][j] = a[i][j] == '0' ? '1' : '0';
        }
      }
    }
  }

  // [check] The last two rows and columns must match by themselves.
  // ko: 마지막 두 행과 두 열은 저절로 맞아야 한다.
  std::cout << (a == b ? flips : -1) << '\n';
}
