#pragma once

#include <cstdint>
#include <string>
#include <vector>

// How the values of one place in an input are chosen.

namespace puri::inputs {

/// One place in a grammar that reads, such as a call of `readInt`. 0 is none.
using Site = std::uint64_t;

inline constexpr std::int64_t unlimited = INT64_MAX;

/// Larger inputs are not made.
inline constexpr std::int64_t largest_made = 24 << 20;

/// For a text, those that need no other site choose each character in the same way.
enum class Policy : std::uint8_t {
  random,
  low,
  high,
  /// Either of those two.
  extremes,
  /// One value throughout.
  same,
  /// Three values.
  few,
  lower_half,
  upper_half,
  /// Over the whole range, and strictly if there is room.
  rising,
  falling,
  /// In steps of one, from `offset` inside the range.
  count_up,
  count_down,
  /// No value twice.
  distinct,
  /// The index of an earlier item, counted from `offset`. In the second, the first item is the
  /// root.
  parent,
  parent_after_root,
  /// The ends of edges that make a tree, and then go on with no loop or repeat.
  edge_start,
  edge_end,
  /// A symmetric matrix with nothing on its diagonal.
  mirrored,
  /// See `Cells`.
  cells,
  /// These go by the last value of the `other` site. `equal` adds `offset`.
  above,
  below,
  apart,
  equal,
  /// The least value for as many items as that, and then the greatest. `offset` turns that round.
  split,
  /// The pair of that value and this one is new.
  new_pair,
  /// Any value that the `other` site has had, and those values in turn.
  recall,
  recall_in_order,
  /// Any of `values`, and those in turn.
  pick,
  replay,
};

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

}  // namespace puri::inputs
