#include <puri/gears2.hpp>

#include <sstream>

#include "base/strings.hpp"
#include "gears/engine/tree.hpp"
#include "gears/input.hpp"
#include "gears/oracle.hpp"
#include "support/checks.hpp"

namespace puri::gears {
namespace {

constexpr Rules four{.four_gears = true};

std::vector<Gear> packed(const std::vector<std::string>& teeth) {
  std::vector<Gear> gears(teeth.size());
  std::ranges::transform(teeth, gears.begin(), parse_gear);
  return gears;
}

std::vector<Gear> by_oracle(const Input& input) {
  std::istringstream stream(format(four, input));
  return packed(oracle_teeth(stream, input.teeth.size()));
}

void expect_every_tooth_right(const Input& input) {
  const auto expected = by_oracle(input);
  GearTree tree(packed(input.teeth));
  for (const Move& move : input.moves) tree.turn(move);
  ASSERT_EQ(tree.gears(), expected) << format(four, input);
  ASSERT_EQ(turn(packed(input.teeth), input.moves), expected) << format(four, input);
}

TEST(Gears, EveryContactPatternAndMoveOfShortTrains) {
  Random random(1);
  for (std::size_t count = 1; count <= 7; ++count) {
    for (unsigned pattern = 0; pattern < 1U << (count - 1); ++pattern) {
      Input input = random_input(random, count, 1, 0);
      for (std::size_t i = 1; i < count; ++i) input.teeth[i][6] ^= pattern >> (i - 1) & 1U ? 1 : 0;
      for (std::size_t code = 0; code < 2 * count; ++code) {
        input.moves = {{code / 2 + 1, code % 2 == 0 ? 1 : -1}};
        expect_every_tooth_right(input);
      }
    }
  }
}

TEST(Gears, LongMeshedRunsThatBreakAndJoin) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    Input input = random_input(random, 1 + random.below(700), 200, 100);
    for (std::size_t i = 0; i < input.teeth.size(); ++i) {
      if (!random.one_in(5 + 10 * round)) input.teeth[i] = std::string(8, i % 2 == 0 ? '0' : '1');
    }
    expect_every_tooth_right(input);
  }
}

TEST(Gears, TheTableOfFourEqualsTheOracle) {
  Random random(3);
  for (int round = 0; round < 8; ++round) {
    const Input input = random_input(random, 4, 40'000 + round, 80);
    const std::string text = format(four, input);
    const auto gears = packed(input.teeth);
    const std::string expected = oracle(text);
    EXPECT_EQ(solve("14891", text), expected);
    EXPECT_EQ(solve("14891", replace_all(text, "\n", "\r\n")), expected);
    EXPECT_EQ(std::to_string(score({gears[0], gears[1], gears[2], gears[3]}, input.moves)),
              expected);
  }
}

TEST(Gears, TypedFunctionsCheckTheirConstraints) {
  const std::vector<Gear> gears{parse_gear("00100001"), parse_gear("01000000")};
  EXPECT_EQ(gears2::count_south(gears, std::vector<Move>{{1, 1}}), 2);
  EXPECT_THROW((void)parse_gear("0010000"), std::invalid_argument);
  EXPECT_THROW((void)turn({}, {}), std::invalid_argument);
  EXPECT_THROW((void)turn(gears, std::vector<Move>{{3, 1}}), std::invalid_argument);
  EXPECT_THROW((void)score({}, std::vector<Move>{{1, 0}}), std::invalid_argument);
}

}  // namespace
}  // namespace puri::gears
