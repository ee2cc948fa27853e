// Dropping a row of A and B nearly always makes a solvable pair unsolvable. Dropping it from A and
// from the set of forced flips, and making B again, keeps what kind of case it is.

#include <algorithm>

#include "inputs/shrink/shrink.hpp"
#include "matrix/judging.hpp"

namespace puri::matrix {
namespace {

constexpr int most_edited_singly = 150;

Input rebuilt(const Board& a, const Board& flips) {
  Input input{a, a};
  for (int row = 0; row < input.rows(); ++row) {
    for (int column = 0; column < input.columns(); ++column) {
      if (flips[row][column] == '1') flip(input.b, row, column);
    }
  }
  return input;
}

Board every_window(Board flips) {
  for (std::size_t row = 0; row < flips.size(); ++row) {
    for (std::size_t column = 0; column < flips[row].size(); ++column) {
      flips[row][column] = row + 2 < flips.size() && column + 2 < flips[row].size() ? '1' : '0';
    }
  }
  return flips;
}

Board without_columns(Board board, Run run) {
  for (std::string& row : board) row = without(row, run);
  return board;
}

void add_smaller(const Input& input, const Board& flips, std::vector<Input>& simpler) {
  const auto add = [&](auto cut) {
    simpler.push_back(rebuilt(cut(input.a), cut(flips)));
    simpler.push_back({cut(input.a), cut(input.b)});
    // A fault that needs many flips may fit on a smaller board with every window flipped.
    simpler.push_back(rebuilt(cut(input.a), every_window(cut(flips))));
  };
  for (const Run run : runs_to_drop(input.rows(), 6))
    add([&](const Board& board) { return without(board, run); });
  for (const Run run : runs_to_drop(input.columns(), 6))
    add([&](const Board& board) { return without_columns(board, run); });
  // A row and a column at once, for a fault that needs N and M to stay as they are to each other.
  if (input.rows() == 1 || input.columns() == 1) return;
  add([](const Board& board) { return without_columns(without(board, {0, 1}), {0, 1}); });
}

void add_plainer(const Input& input, const Board& flips, std::vector<Input>& simpler) {
  const Board zeros(input.rows(), std::string(input.columns(), '0'));
  if (input.a != zeros) simpler.push_back(rebuilt(zeros, flips));
  if (flips != zeros) simpler.push_back({input.a, input.a});
  const auto cleared = [&](Board board, Run run) {
    for (std::size_t i = run.begin; i < run.end; ++i)
      board[i / input.columns()][i % input.columns()] = '0';
    return board;
  };
  // Plainer is fewer ones in A, then fewer forced flips.
  for (const Run run : runs_to_drop(input.rows() * input.columns(), most_edited_singly)) {
    if (const Board a = cleared(input.a, run); a != input.a) simpler.push_back(rebuilt(a, flips));
    if (const Board fewer = cleared(flips, run); fewer != flips)
      simpler.push_back(rebuilt(input.a, fewer));
  }
}

}  // namespace

std::vector<std::string> simplify(const std::string& clean) {
  const Input input = parse(clean);
  const Board flips = forced_flips(input);
  std::vector<Input> simpler;
  add_smaller(input, flips, simpler);
  add_plainer(input, flips, simpler);
  std::vector<std::string> texts(simpler.size());
  std::ranges::transform(simpler, texts.begin(), format);
  return texts;
}

}  // namespace puri::matrix
