#include <iostream>
#include <string>
#include <vector>

int main() {
  std::string word;
  std::cin >> word;

  // A vector is a stack: push_back pushes, pop_back pops, and back is the top.
  // ko: vector가 곧 스택이다. push_back으로 넣고 pop_back으로 꺼내며 back이 맨 위다.
  std::vector<char> stack;
  for (const char letter : word) {
    if (!stack.empty() && stack.back() == letter) {
      stack.pop_back();
    } else {
      stack.push_back(letter);
    }
  }
  if (stack.empty()) std::cout << '-';
  for (const char letter : stack) std::cout << letter;
  std::cout << '\n';
}
