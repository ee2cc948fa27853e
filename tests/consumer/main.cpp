#include <puri/gears2.hpp>
#include <puri/matrix.hpp>
#include <puri/moo.hpp>
#include <puri/puri.hpp>

#include <iostream>

int main() {
  std::cout << puri::solve("moo", "11") << ' ' << puri::moo::letter(12) << ' ';
  try {
    std::cout << puri::solve("1080", "1 1\n2\n0\n");
  } catch (const puri::InputError& error) {
    std::cout << error.line() << ':' << error.column() << '\n';
  }
}
