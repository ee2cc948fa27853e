#pragma once

#include <string>
#include <vector>

#include "problems/definition.hpp"

namespace puri::matrix {

/// Rows of '0' and '1'.
using Board = std::vector<std::string>;

/// An input as plain values. Rows and columns count from 0 in the code.
struct Input {
  Board a;
  Board b;

  [[nodiscard]] int rows() const { return static_cast<int>(a.size()); }
  [[nodiscard]] int columns() const { return static_cast<int>(a.front().size()); }
};

Input parse(const std::string& clean);
std::string format(const Input& input);

inline void toggle(char& cell) { cell = cell == '0' ? '1' : '0'; }
/// Inverts the window whose top-left cell is given, as far as it lies on the board.
void flip(Board& board, int row, int column);
/// '1' where the boards differ.
Board difference(const Input& input);
std::int64_t count_ones(const Board& board);
/// '1' where a window must start if windows may hang over the edges. Any pair has exactly one such
/// set, and is solvable if none of it lies in the last two rows or columns.
Board forced_flips(Input input);

/// A random A, and the B that comes of flipping about `percent` of its windows.
Input solvable_input(Random& random, int rows, int columns, std::size_t percent);
std::string generate(Random& random, Size size);

}  // namespace puri::matrix
