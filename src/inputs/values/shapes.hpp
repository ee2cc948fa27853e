#pragma once

#include <array>

#include "inputs/values/rule.hpp"

// The shapes that the cases of any problem take in turn.
namespace puri::inputs {

struct Shape {
  /// For lists, and for numbers that stand alone.
  Policy values = Policy::random;
  Policy lone = Policy::random;
  Grid grid = Grid::as_values;
  /// For the ends of edges, and for parents.
  std::optional<TreeShape> tree_shape;
  bool scrambled = false;
  /// Of two ends, the first is the least and the second the greatest, as in a query on a whole
  /// list.
  bool spans_all = false;
};

/// The first is random. Those that break the most programs come next.
inline constexpr auto shape_list = std::to_array<Shape>({
    {.values = Policy::random, .lone = Policy::high},
    {.values = Policy::high, .lone = Policy::high, .tree_shape = TreeShape::path},
    {.values = Policy::low,
     .lone = Policy::high,
     .grid = Grid::open_with_marks,
     .tree_shape = TreeShape::star},
    {.values = Policy::rising,
     .lone = Policy::random,
     .grid = Grid::empty,
     .tree_shape = TreeShape::path,
     .scrambled = true},
    {.values = Policy::falling, .lone = Policy::high, .grid = Grid::sparse, .spans_all = true},
    {.values = Policy::low, .lone = Policy::random, .tree_shape = TreeShape::path},
    {.values = Policy::few,
     .lone = Policy::random,
     .grid = Grid::full,
     .tree_shape = TreeShape::anywhere,
     .scrambled = true},
    {.values = Policy::extremes,
     .lone = Policy::low,
     .grid = Grid::open_with_marks,
     .tree_shape = TreeShape::star,
     .scrambled = true},
    {.values = Policy::same, .lone = Policy::random, .grid = Grid::sparse},
    {.values = Policy::random, .lone = Policy::random},
    {.values = Policy::count_up, .lone = Policy::upper_half, .tree_shape = TreeShape::anywhere},
    {.values = Policy::upper_half,
     .lone = Policy::lower_half,
     .grid = Grid::empty,
     .spans_all = true},
    {.values = Policy::distinct, .lone = Policy::random},
    {.values = Policy::count_down, .lone = Policy::low},
});
inline constexpr std::size_t shape_count = shape_list.size();

}  // namespace puri::inputs
