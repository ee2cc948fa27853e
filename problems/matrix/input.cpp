#include "matrix/input.hpp"

#include <algorithm>
#include <sstream>

#include "matrix/engine/bounds.hpp"

namespace puri::matrix {

Input parse(const std::string& clean) {
  std::istringstream stream(clean);
  std::size_t rows = 0;
  std::size_t columns = 0;
  stream >> rows >> columns;
  Input input{Board(rows), Board(rows)};
  for (std::string& row : input.a) stream >> row;
  for (std::string& row : input.b) stream >> row;
  return input;
}

std::string format(const Input& input) {
  std::string text = std::to_string(input.rows()) + " " + std::to_string(input.columns()) + "\n";
  for (const std::string& row : input.a) text += row + "\n";
  for (const std::string& row : input.b) text += row + "\n";
  return text;
}

void flip(Board& board, int row, int column) {
  for (int r = row; r < row + 3 && r < std::ssize(board); ++r) {
    for (int c = column; c < column + 3 && c < std::ssize(board[r]); ++c) toggle(board[r][c]);
  }
}

Board difference(const Input& input) {
  Board board = input.a;
  for (int row = 0; row < input.rows(); ++row) {
    for (int column = 0; column < input.columns(); ++column) {
      board[row][column] = input.a[row][column] == input.b[row][column] ? '0' : '1';
    }
  }
  return board;
}

std::int64_t count_ones(const Board& board) {
  std::int64_t count = 0;
  for (const std::string& row : board) count += std::ranges::count(row, '1');
  return count;
}

Board forced_flips(Input input) {
  Board flips(input.rows(), std::string(input.columns(), '0'));
  for (int row = 0; row < input.rows(); ++row) {
    for (int column = 0; column < input.columns(); ++column) {
      if (input.a[row][column] == input.b[row][column]) continue;
      flips[row][column] = '1';
      flip(input.a, row, column);
    }
  }
  return flips;
}

Input solvable_input(Random& random, int rows, int columns, std::size_t percent) {
  Input input{Board(rows), {}};
  for (std::string& row : input.a) row = random.binary(columns);
  input.b = input.a;
  for (int row = 0; row + 2 < rows; ++row) {
    for (int column = 0; column + 2 < columns; ++column) {
      if (random.below(100) < percent) flip(input.b, row, column);
    }
  }
  return input;
}

std::string generate(Random& random, Size size) {
  const auto side = [&] {
    if (size == Size::max) return static_cast<int>(side_bound.official.max);
    return random.one_in(8) ? random.between(1, 2) : random.between(3, 6);
  };
  const int rows = side();
  const int columns = side();
  // Two unrelated matrices would nearly always give -1.
  Input input = solvable_input(random, rows, columns, 50);
  if (random.one_in(3)) {
    std::string& row = input.b[random.below(rows)];
    toggle(row[random.below(columns)]);
  }
  return format(input);
}

}  // namespace puri::matrix
