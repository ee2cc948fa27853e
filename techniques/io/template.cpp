#include <iostream>

int main() {
  // With these two lines, cin and cout keep buffers of their own.
  // ko: 이 두 줄이 있으면 cin과 cout이 자체 버퍼를 쓴다.
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);

  int count = 0;
  std::cin >> count;
  for (int i = 0; i < count; ++i) {
    int a = 0, b = 0;
    std::cin >> a >> b;
    std::cout << a + b << '\n';
  }
}
