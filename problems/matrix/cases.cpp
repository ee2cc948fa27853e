// Two random matrices nearly always give -1, which most wrong programs print too. So these start
// from a solvable pair, and some then spoil one cell.

#include <algorithm>

#include "matrix/engine/bounds.hpp"
#include "matrix/judge_texts.hpp"
#include "matrix/judging.hpp"

namespace puri::matrix {
namespace {

constexpr int most = side_bound.official.max;

std::string spoilt(Input input, int row, int column) {
  toggle(input.b[row][column]);
  return format(input);
}

// Boards on which no window fits.
void add_thin(Random& random, std::vector<std::string>& cases) {
  for (const auto& [rows, columns] : std::initializer_list<std::pair<int, int>>{{1, 1},
                                                                                {1, 2},
                                                                                {2, 1},
                                                                                {2, 2},
                                                                                {1, 3},
                                                                                {3, 1},
                                                                                {2, 3},
                                                                                {3, 2},
                                                                                {1, most},
                                                                                {most, 1},
                                                                                {2, most},
                                                                                {most, 2}}) {
    const Input equal = solvable_input(random, rows, columns, 0);
    cases.insert(cases.end(),
                 {format(equal), spoilt(equal, 0, 0), spoilt(equal, rows - 1, columns - 1)});
    // What a window that hangs over the edge could mend.
    Input overhung = equal;
    flip(overhung.b, 0, 0);
    cases.push_back(format(overhung));
  }
  cases.insert(cases.end(), {"1 1\n0\n0\n", "1 1\n1\n1\n", "1 1\n0\n1\n", "1 1\n1\n0\n"});
}

void add_solvable(Random& random, int rows, int columns, std::vector<std::string>& cases) {
  for (const std::size_t percent : {0, 50, 100})
    cases.push_back(format(solvable_input(random, rows, columns, percent)));
  Input last_window = solvable_input(random, rows, columns, 0);
  flip(last_window.b, rows - 3, columns - 3);
  cases.push_back(format(last_window));
}

// Solvable but for one cell: at each corner and edge, and all through the last two lines.
void add_spoilt(Random& random, int rows, int columns, std::vector<std::string>& cases) {
  for (const int row : {0, rows / 2 - 1, rows - 2, rows - 1}) {
    for (const int column : {0, columns / 2 - 1, columns - 2, columns - 1}) {
      cases.push_back(spoilt(solvable_input(random, rows, columns, 50), row, column));
    }
  }
}

}  // namespace

std::vector<std::string> cases(Random& random) {
  std::vector<std::string> all;
  add_thin(random, all);
  for (const auto& [rows, columns] : std::initializer_list<std::pair<int, int>>{{3, 3},
                                                                                {3, 4},
                                                                                {4, 3},
                                                                                {4, 4},
                                                                                {5, 7},
                                                                                {7, 5},
                                                                                {3, most},
                                                                                {most, 3},
                                                                                {most - 1, most},
                                                                                {most, most - 1},
                                                                                {most, most}}) {
    add_solvable(random, rows, columns, all);
  }
  for (const int side : {3, 6, most}) add_spoilt(random, side, side, all);
  for (const auto& [rows, columns] : {std::pair{3, 4}, {4, 3}, {4, 9}, {9, 4}, {4, 33}, {33, 4}}) {
    const Input solvable = solvable_input(random, rows, columns, 50);
    all.insert(all.end(), {format(solvable), spoilt(solvable, rows - 1, columns - 1)});
    // What a window that hangs over one edge could mend.
    Input overhung = solvable;
    flip(overhung.b, rows < columns ? 0 : rows - 2, rows < columns ? columns - 2 : 0);
    all.push_back(format(overhung));
  }
  // Rows that fill a word of 16 or 32 bits, or just pass it.
  for (const int columns : {16, 17, 31, 32, 34})
    all.push_back(format(solvable_input(random, 3, columns, 100)));
  for (const int side : {3, most}) {
    const Board zeros(side, std::string(side, '0'));
    const Board ones(side, std::string(side, '1'));
    all.insert(all.end(), {format({zeros, zeros}), format({zeros, ones}), format({ones, zeros})});
  }
  return all;
}

std::string probe(Random& random) {
  const auto side = [&] { return random.one_in(5) ? random.between(1, 2) : random.between(3, 7); };
  const int rows = side();
  const int columns = random.one_in(3) ? rows : side();
  Input input = solvable_input(random, rows, columns, random.one_in(4) ? 0 : 50);
  const int row = random.between(0, rows - 1);
  const int column = random.between(0, columns - 1);
  const std::size_t damage = random.below(4);
  if (damage == 0) toggle(input.b[row][column]);
  if (damage == 1) flip(input.b, row, column);
  return format(input);
}

std::vector<InputFeature> features(const std::string& clean) {
  const Input input = parse(clean);
  const Board flips = forced_flips(input);
  std::int64_t inside = 0;
  for (int row = 0; row + 2 < input.rows(); ++row) {
    for (int column = 0; column + 2 < input.columns(); ++column) inside += flips[row][column] - '0';
  }
  const bool solvable = inside == count_ones(flips);
  return {InputFeature::fact(msg::equal(), input.a == input.b),
          InputFeature::fact(msg::unequal(), input.a != input.b),
          InputFeature::fact(msg::solvable(), solvable),
          InputFeature::fact(msg::no_window(), input.rows() < 3 || input.columns() < 3),
          InputFeature::fact("N ≠ M", input.rows() != input.columns()),
          InputFeature::fact("N < M", input.rows() < input.columns()),
          InputFeature::fact("N > M", input.rows() > input.columns()),
          {"N", input.rows()},
          {"M", input.columns()},
          {msg::flips_made(), inside}};
}

}  // namespace puri::matrix
