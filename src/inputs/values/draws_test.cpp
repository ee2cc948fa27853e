#include "inputs/values/draws.hpp"

#include <numeric>
#include <regex>
#include <set>

#include "base/random.hpp"
#include "inputs/validator/spelling.hpp"
#include "support/property.hpp"

namespace puri::inputs {
namespace {

std::vector<std::int64_t> list_by(Policy policy, Range range, std::int64_t count,
                                  std::uint64_t seed) {
  Memory memory;
  std::vector<std::int64_t> values;
  for (std::int64_t i = 0; i < count; ++i)
    values.push_back(draw({policy}, range, {mix(seed, i), seed, i, count}, memory));
  return values;
}

TEST(Draws, EveryPolicyKeepsWithinAnyBounds) {
  testing::expect_property([](std::int64_t a, std::int64_t b, std::uint64_t seed) {
    for (const Range range :
         {Range{std::min(a, b), std::max(a, b)}, {INT64_MIN, INT64_MAX}, {a, a}}) {
      for (int policy = 0; policy <= static_cast<int>(Policy::replay); ++policy) {
        for (const std::int64_t value : list_by(static_cast<Policy>(policy), range, 5, seed))
          RC_ASSERT(value >= range.low && value <= range.high);
      }
    }
  });
}

TEST(Draws, AListThatFillsItsRangeIsAPermutation) {
  testing::expect_property([](std::uint8_t size, std::uint64_t seed) {
    std::vector<std::int64_t> sorted(size + 1);
    std::iota(sorted.begin(), sorted.end(), 1);
    const auto list = [&](Policy policy) { return list_by(policy, {1, size + 1}, size + 1, seed); };
    RC_ASSERT(std::ranges::is_permutation(list(Policy::distinct), sorted));
    RC_ASSERT(list(Policy::rising) == sorted);
    std::ranges::reverse(sorted);
    RC_ASSERT(list(Policy::falling) == sorted);
  });
}

TEST(Draws, EdgesMakeATreeFirstAndThenEveryOtherPairOnce) {
  testing::expect_property([](std::uint64_t seed) {
    Random random(seed);
    const std::int64_t vertices = random.between(2, 12);
    const Rule rule{.policy = Policy::edge_start,
                    .tree_shape = static_cast<TreeShape>(random.below(3)),
                    .scrambled = random.one_in(2)};
    Memory memory;
    std::set<std::pair<std::int64_t, std::int64_t>> edges;
    std::vector<std::int64_t> part(vertices);
    std::iota(part.begin(), part.end(), 0);
    for (std::int64_t i = 0; i < vertices * (vertices - 1) / 2; ++i) {
      const std::int64_t from = draw(rule, {0, vertices - 1}, {mix(seed, i), seed, i}, memory);
      RC_ASSERT(from != memory.partner && edges.insert(std::minmax(from, memory.partner)).second);
      const std::int64_t joined = part[from];
      const std::int64_t other = part[memory.partner];
      RC_ASSERT((joined != other) == (i < vertices - 1));
      std::ranges::replace(part, joined, other);
    }
  });
}

TEST(Patterns, AgreeWithRegularExpressions) {
  for (const char* source :
       {"[a-c]{2,5}", "YES|NO", "[1-9][0-9]*", "(ab|c)?x[^a-w]{3}", "[.#]+", "-?[1-9]"}) {
    const Pattern pattern = parse_pattern(source);
    const std::regex oracle(source);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      Memory memory;
      std::string text =
          draw_text({}, pattern, 1 + static_cast<std::int64_t>(seed % 7), {mix(seed, 0)}, memory);
      ASSERT_TRUE(std::regex_match(text, oracle)) << source << " " << text;
      text[seed % text.size()] = "aYx0.-"[seed % 6];
      ASSERT_EQ(matches(pattern, text), std::regex_match(text, oracle)) << source << " " << text;
    }
  }
}

TEST(Patterns, AnyBytesGiveSomeForm) {
  testing::expect_property([](const std::vector<std::uint8_t>& picks) {
    constexpr std::string_view signs = "[]{}()|^-\\,?*+ a09";
    std::string source;
    for (const std::uint8_t pick : picks) source += signs[pick % signs.size()];
    RC_ASSERT(!parse_pattern(source).empty());
  });
}

}  // namespace
}  // namespace puri::inputs
