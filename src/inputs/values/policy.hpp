#pragma once

#include <cstdint>

namespace puri::inputs {

/// Those up to `count_down` can choose the characters of a text too, so a new one of that kind must
/// stand before it.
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

inline bool suits_characters(Policy policy) { return policy <= Policy::count_down; }

inline bool is_monotonic(Policy policy) {
  return policy == Policy::rising || policy == Policy::falling || policy == Policy::count_up ||
         policy == Policy::count_down;
}

/// Its values come from a list, and not from a range.
inline bool takes_from_list(Policy policy) {
  return policy == Policy::recall || policy == Policy::recall_in_order || policy == Policy::pick ||
         policy == Policy::replay;
}

}  // namespace puri::inputs
