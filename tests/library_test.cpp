#include <puri/puri.hpp>

#include "base/engine.hpp"
#include "support/checks.hpp"
#include "support/property.hpp"

namespace puri::testing {
namespace {

TEST(Library, ThrowsWithTheLineAndColumn) {
  EXPECT_THROW((void)solve("sudoku", ""), std::invalid_argument);
  try {
    (void)solve("행렬", "1 2\n00\n0x\n");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.line(), 3);
    EXPECT_EQ(error.column(), 2);
    EXPECT_STREQ(error.what(), "3:2: expected 0 or 1 in row 1 of B, found 'x'");
  }
}

// The answer or the error, when the input arrives in pieces of at most `piece` bytes.
std::string outcome(const Engine& engine, const std::string& input, std::size_t piece) {
  const Source whole = source_of(input);
  try {
    return solve_source(engine, {[&](std::span<char> space) {
                          return whole.read(space.first(std::min(piece, space.size())));
                        }});
  } catch (const InputError& error) {
    return error.what();
  }
}

using DamagedInput = EveryProblem;

// One byte at a time leaves nothing for a bulk path to take.
TEST_P(DamagedInput, EndsAlikeInBulkAndByteByByte) {
  expect_property([&](std::uint64_t seed, std::uint16_t place, char byte, std::uint8_t piece) {
    Random random(seed);
    std::string input = problem.generate(random, random.one_in(8) ? Size::max : Size::small);
    const std::string likely = "01 -\r\n5";
    input.replace(place % input.size(), random.below(2), 1,
                  random.one_in(4) ? byte : likely[random.below(likely.size())]);
    const std::string plain = outcome(problem.engine, input, 1);
    RC_ASSERT(outcome(problem.engine, input, SIZE_MAX) == plain);
    RC_ASSERT(outcome(problem.engine, input, piece + 1U) == plain);
  });
}

FOR_EVERY_PROBLEM(DamagedInput);

}  // namespace
}  // namespace puri::testing
