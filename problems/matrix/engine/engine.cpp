#include <puri/matrix.hpp>

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "base/engine.hpp"
#include "matrix/engine/bounds.hpp"
#include "matrix/engine/sweep.hpp"
#include "matrix/input_texts.hpp"

namespace puri::matrix {
namespace {

std::string solve(Reader& reader) {
  const std::int64_t rows = reader.integer(side_bound, msg::row_count);
  reader.space();
  const std::int64_t columns = reader.integer(side_bound, msg::column_count);
  if (rows * columns > most_cells) {
    reader.refuse_number(msg::too_many_cells(grouped(most_cells), grouped(rows * columns)));
  }
  reader.end_line();

  Sweep sweep(rows, columns);
  std::vector<std::uint64_t> words(sweep.words_per_row());
  const auto read_row = [&](std::int64_t row, char matrix) {
    reader.bits(columns, words, [row, matrix] { return msg::row_of(row, matrix); });
    reader.end_line();
  };
  // A deque grows with the rows that arrive, and never holds two copies while it does.
  std::deque<std::uint64_t> a;
  for (std::int64_t row = 1; row <= rows; ++row) {
    read_row(row, 'A');
    a.insert(a.end(), words.begin(), words.end());
  }
  auto next_of_a = a.cbegin();
  for (std::int64_t row = 1; row <= rows; ++row) {
    read_row(row, 'B');
    for (std::uint64_t& word : words) word ^= *next_of_a++;
    sweep.add_row(words);
  }
  return sweep.flips() ? std::to_string(*sweep.flips()) : "-1";
}

}  // namespace

std::optional<std::uint64_t> fewest_flips(std::span<const std::string> a,
                                          std::span<const std::string> b) {
  const std::size_t columns = a.empty() ? 0 : a.front().size();
  const auto is_row = [&](const std::string& row) {
    return row.size() == columns && row.find_first_not_of("01") == std::string::npos;
  };
  if (columns == 0 || std::max(a.size(), columns) > side_bound.limit.max ||
      a.size() * columns > most_cells) {
    throw std::invalid_argument("the matrix is empty or past the limits");
  }
  if (a.size() != b.size() || !std::ranges::all_of(a, is_row) || !std::ranges::all_of(b, is_row)) {
    throw std::invalid_argument("the matrices must have one size, and only 0 and 1");
  }
  Sweep sweep(a.size(), columns);
  for (std::size_t row = 0; row < a.size(); ++row) {
    std::vector<std::uint64_t> difference(sweep.words_per_row());
    for (std::size_t column = 0; column < columns; ++column) {
      const std::uint64_t differs = a[row][column] != b[row][column] ? 1 : 0;
      difference[column / 64] |= differs << (column % 64);
    }
    sweep.add_row(difference);
  }
  return sweep.flips();
}

Engine engine() { return {{"1080", "matrix", "행렬"}, solve}; }

}  // namespace puri::matrix
