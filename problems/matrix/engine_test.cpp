#include <puri/matrix.hpp>

#include "matrix/input.hpp"
#include "support/checks.hpp"

namespace puri::matrix {
namespace {

void expect_as_oracle(const Input& input) {
  static const auto oracle = testing::problem_with_id("1080").oracle;
  const std::string text = format(input);
  const auto flips = fewest_flips(input.a, input.b);
  ASSERT_EQ(solve("1080", text), oracle(text)) << text;
  ASSERT_EQ(flips ? std::to_string(*flips) : "-1", oracle(text)) << text;
}

TEST(SlowMatrix, EveryDifferenceUpTo4By4) {
  for (int rows = 1; rows <= 4; ++rows) {
    for (int columns = 1; columns <= 4; ++columns) {
      const Board zeros(rows, std::string(columns, '0'));
      for (int bits = 0; bits < 1 << rows * columns; ++bits) {
        Input input{zeros, zeros};
        for (int i = 0; i < rows * columns; ++i) {
          if ((bits >> i & 1) != 0) toggle(input.b[i / columns][i % columns]);
        }
        expect_as_oracle(input);
      }
    }
  }
}

TEST(Matrix, SolvableOrOneCellOffAroundWordBoundaries) {
  Random random(1);
  for (const int middle : {64, 128, 512, 1024}) {
    for (int columns = middle - 3; columns <= middle + 3; ++columns) {
      for (const int rows : {1, 2, 3, 4, 9}) {
        const Input solvable = solvable_input(random, rows, columns, random.below(101));
        EXPECT_TRUE(fewest_flips(solvable.a, solvable.b));
        expect_as_oracle(solvable);
        for (const int column : {0, columns - 2, columns - 1, random.between(0, columns - 1)}) {
          Input off = solvable;
          toggle(off.b[random.below(rows)][column]);
          expect_as_oracle(off);
        }
      }
    }
  }
}

TEST(Matrix, RowsThatCrossTheReadersBuffer) {
  Random random(2);
  expect_as_oracle(solvable_input(random, 700, 701, 50));
  expect_as_oracle(solvable_input(random, 3, 200'003, 50));
}

TEST(Matrix, TheTypedFunctionChecksItsConstraints) {
  EXPECT_THROW((void)fewest_flips({}, {}), std::invalid_argument);
  EXPECT_THROW((void)fewest_flips(Board{"01"}, Board{"0"}), std::invalid_argument);
  EXPECT_THROW((void)fewest_flips(Board{"01"}, Board{"01", "01"}), std::invalid_argument);
  EXPECT_THROW((void)fewest_flips(Board{"02"}, Board{"01"}), std::invalid_argument);
}

}  // namespace
}  // namespace puri::matrix
