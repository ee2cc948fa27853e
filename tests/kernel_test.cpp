// Each vector kernel against the oracle. The kernel is chosen once in a process, and CTest runs
// each of these in its own.

#include <cstdlib>

#include "base/simd.hpp"
#include "base/strings.hpp"
#include "gears/input.hpp"
#include "matrix/input.hpp"
#include "support/checks.hpp"

namespace puri::testing {
namespace {

class Kernel : public ::testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    setenv("PURI_SIMD", GetParam(), 1);
    if (uses_avx2() != (std::string_view(GetParam()) == "avx2")) {
      GTEST_SKIP() << "this processor, or this process, cannot use it";
    }
  }

  // Puts each wrong byte at every place of a stretch that is not a line end, and expects the error
  // on that line. With `exact`, also in that column.
  static void expect_errors(const std::string& id, const std::string& input, std::size_t from,
                            std::size_t count, const std::string& wrong, bool exact) {
    for (std::size_t at = from; at < from + count; ++at) {
      if (input[at] == '\n' || input[at] == '\r') continue;
      std::string damaged = input.substr(0, from + count + 200);
      damaged[at] = wrong[at % wrong.size()];
      try {
        (void)solve(id, damaged);
        FAIL() << "no error at " << at;
      } catch (const InputError& error) {
        ASSERT_EQ(error.line(), 1 + std::count(input.data(), &input[at], '\n')) << error.what();
        ASSERT_TRUE(!exact || error.column() == at - input.rfind('\n', at)) << error.what();
      }
    }
  }

  // The answer when the buffer ends after every `piece` bytes.
  static std::string in_pieces(const std::string& id, const std::string& input, std::size_t piece) {
    const Source whole = source_of(input);
    return solve_source(problem_with_id(id).engine,
                        {[&](std::span<char> space) { return whole.read(space.first(piece)); }});
  }
};

TEST_P(Kernel, Matrix) {
  Random random(1);
  for (const int columns : {63, 64, 65, 127, 128, 200, 511, 512, 513}) {
    const std::string input = matrix::format(matrix::solvable_input(random, 5, columns, 50));
    const std::string answer = problem_with_id("1080").oracle(input);
    for (const std::size_t piece : {63, 64, 65, 129, 1000, 100'000}) {
      EXPECT_EQ(in_pieces("1080", input, piece), answer);
      EXPECT_EQ(in_pieces("1080", replace_all(input, "\n", "\r\n"), piece), answer);
    }
    expect_errors("1080", input, input.find('\n') + 1, 2 * columns, "2/p\x10\x11\xB1", true);
  }
}

TEST_P(Kernel, FourGears) {
  Random random(2);
  for (int round = 0; round < 6; ++round) {
    gears::Input plain = gears::random_input(random, 4, 33'000 + round, 80);
    // Sixteen of the shortest lines fill a block exactly.
    for (std::size_t i = 0; round == 0 && i < 100; ++i) plain.moves[i].direction = 1;
    const std::string lf = gears::format({.four_gears = true}, plain);
    const std::string answer = problem_with_id("14891").oracle(lf);
    for (const std::string& input :
         {lf, replace_all(lf, "\n", "\r\n"), replace_all(lf, "4 -1\n", " 4  -1 \n\n")}) {
      for (const std::size_t piece : {64, 67, 1000, 100'000})
        EXPECT_EQ(in_pieces("14891", input, piece), answer);
    }
    if (round < 2)
      expect_errors("14891", round == 0 ? lf : replace_all(lf, "\n", "\r\n"), 100, 140, "x9.",
                    false);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Kernel, ::testing::Values("portable", "avx2"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace puri::testing
