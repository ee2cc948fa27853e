#include <sstream>
#include <string>
#include <vector>

namespace puri::matrix {

std::string oracle(const std::string& input) {
  std::istringstream stream(input);
  std::size_t rows = 0;
  std::size_t columns = 0;
  stream >> rows >> columns;
  std::vector<std::string> a(rows);
  std::vector<std::string> b(rows);
  for (std::string& row : a) stream >> row;
  for (std::string& row : b) stream >> row;

  long flips = 0;
  for (std::size_t r = 0; r + 2 < rows; ++r) {
    for (std::size_t c = 0; c + 2 < columns; ++c) {
      if (a[r][c] == b[r][c]) continue;
      ++flips;
      for (std::size_t i = 0; i < 9; ++i) a[r + i / 3][c + i % 3] ^= '0' ^ '1';
    }
  }
  return std::to_string(a == b ? flips : -1);
}

}  // namespace puri::matrix
