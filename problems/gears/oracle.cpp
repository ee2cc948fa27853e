#include "gears/oracle.hpp"

#include <sstream>

namespace puri::gears {

std::vector<std::string> oracle_teeth(std::istream& input, std::size_t count) {
  std::vector<std::string> teeth(count);
  for (std::string& gear : teeth) input >> gear;
  std::size_t moves = 0;
  input >> moves;
  while (moves-- > 0) {
    std::size_t chosen = 0;
    std::vector<int> turns(count);
    input >> chosen;
    input >> turns[--chosen];
    for (std::size_t i = chosen; i > 0; --i) {
      if (teeth[i - 1][2] != teeth[i][6]) turns[i - 1] = -turns[i];
    }
    for (std::size_t i = chosen; i + 1 < count; ++i) {
      if (teeth[i][2] != teeth[i + 1][6]) turns[i + 1] = -turns[i];
    }
    for (std::size_t i = 0; i < count; ++i) {
      if (turns[i] == 1) teeth[i] = teeth[i].back() + teeth[i].substr(0, 7);
      if (turns[i] == -1) teeth[i] = teeth[i].substr(1) + teeth[i].front();
    }
  }
  return teeth;
}

std::string oracle(const std::string& input) {
  std::istringstream stream(input);
  const auto teeth = oracle_teeth(stream, 4);
  int score = 0;
  for (std::size_t i = 0; i < 4; ++i) score += teeth[i][0] == '1' ? 1 << i : 0;
  return std::to_string(score);
}

}  // namespace puri::gears
