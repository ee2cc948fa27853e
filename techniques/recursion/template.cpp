#include <iostream>
#include <string>

std::string binary(int n) {
  // The base case needs no further call.
  // ko: 종료 조건에서는 더 호출하지 않고 바로 답한다.
  if (n < 2) return std::to_string(n);
  // The smaller call gives all the digits but the last.
  // ko: 마지막 자리를 뺀 앞부분은 더 작은 호출이 구해 준다.
  return binary(n / 2) + std::to_string(n % 2);
}

int main() {
  int n = 0;
  std::cin >> n;
  std::cout << binary(n) << '\n';
}
