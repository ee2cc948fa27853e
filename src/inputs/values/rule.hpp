#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inputs/values/policy.hpp"

// How the values of one place in an input are chosen.

namespace puri::inputs {

/// One place in a grammar that reads, such as a call of `readInt`. 0 is none.
using Site = std::uint64_t;

inline constexpr std::int64_t unlimited = INT64_MAX;

/// Larger inputs are not made.
inline constexpr std::int64_t largest_made = 24 << 20;

/// Where a tree's next vertex hangs.
enum class TreeShape : std::uint8_t { anywhere, path, star };

enum class Parity : std::uint8_t { any, even, odd };

/// Which characters a text prefers, since a pattern often allows more than the checks after it.
enum class Alphabet : std::uint8_t { any, lower, upper, digits, spaced_digits, number };

/// A grid of a few symbols. Each mask has a bit for each symbol, from the least.
struct Cells {
  std::uint32_t common = ~0U;
  /// These stand once each.
  std::uint32_t once = 0;
  std::uint32_t border = 0;
  /// These take one cell in ten.
  std::uint32_t rare = 0;
  /// Every second symbol of `once` stands in the last row, and not in the first.
  bool far_apart = true;

  bool operator==(const Cells&) const = default;
};

inline constexpr int most_symbols = 12;

struct Rule {
  Policy policy = Policy::random;
  /// About how far from 0 a number may go, or how long a text is. The bounds come first.
  std::int64_t reach = unlimited;
  Site other = 0;
  std::int64_t offset = 0;
  Parity parity = Parity::any;
  TreeShape tree_shape = TreeShape::anywhere;
  /// The vertices are renumbered, and the ends of edges come in either order.
  bool scrambled = false;
  Cells cells;
  std::vector<std::string> values;

  Alphabet alphabet = Alphabet::any;
  /// If not empty, a narrower pattern than the site's own.
  std::string form;
  /// A text is as long as this site's last value or text, times `length_factor`, plus
  /// `length_offset`.
  Site length_of = 0;
  std::int64_t length_factor = 1;
  std::int64_t length_offset = 0;
  /// Otherwise `reach` is only the longest.
  bool fills_reach = true;

  /// Its value is the number of things that follow, which start afresh after it.
  bool is_count = false;
  /// If not 0, the site ends a loop with `terminator` after so many turns.
  std::int64_t turns = 0;
  std::string terminator;
  /// A check failed until it was chosen.
  bool is_needed = false;

  bool operator==(const Rule&) const = default;
};

/// The rule with the same size and place, and another way to choose.
Rule choosing(Rule rule, Policy policy, Site other = 0, std::int64_t offset = 0);

enum class Grid : std::uint8_t { as_values, empty, open_with_marks, sparse, full };

/// The rule for a grid of that kind, whose cells may be any of a few symbols.
Rule grid_rule(Rule rule, const std::string& symbols, Grid grid);

}  // namespace puri::inputs
