#include "matrix/witness.hpp"

#include <array>
#include <stdexcept>

namespace puri::matrix {
namespace {

// Split a line by index mod 3. A window that meets the line covers one cell of each class, so any
// two classes make a set that it covers evenly. Returns two whose parities differ, or nothing.
std::vector<doc::Cell> odd_classes(const Board& difference, doc::Cell start, bool across) {
  const auto length = static_cast<int>(across ? difference.front().size() : difference.size());
  const auto cell = [&](int i) {
    return across ? doc::Cell{start.row, i} : doc::Cell{i, start.column};
  };
  std::array<int, 3> parity{};
  for (int i = 0; i < length; ++i)
    parity.at(i % 3) ^= difference[cell(i).row][cell(i).column] - '0';
  if (parity[0] == parity[1] && parity[1] == parity[2]) return {};
  const int left_out = parity[0] != parity[1] ? 2 : 0;
  std::vector<doc::Cell> cells;
  for (int i = 0; i < length; ++i) {
    if (i % 3 != left_out) cells.push_back(cell(i));
  }
  return cells;
}

}  // namespace

Witness find_witness(const Board& difference) {
  const auto rows = static_cast<int>(difference.size());
  const auto columns = static_cast<int>(difference.front().size());
  for (int row = 0; row < rows; ++row) {
    if (rows < 3 || columns < 3) {
      const auto column = static_cast<int>(difference[row].find('1'));
      if (column >= 0) return {Witness::Shape::cell, {{row, column}}};
    } else if (auto cells = odd_classes(difference, {row, 0}, true); !cells.empty()) {
      return {Witness::Shape::row, std::move(cells)};
    }
  }
  for (int column = 0; column < columns; ++column) {
    if (auto cells = odd_classes(difference, {0, column}, false); !cells.empty()) {
      return {Witness::Shape::column, std::move(cells)};
    }
  }
  throw std::logic_error("a solvable matrix has no witness");
}

}  // namespace puri::matrix
