#pragma once

#include <array>

#include "inputs/validator/plan.hpp"

// The shapes that the cases of any problem take in turn.
namespace puri::inputs {

enum class Grid : std::uint8_t { as_values, empty, open_with_marks, sparse, full };

struct Shape {
  /// For lists, and for numbers that stand alone.
  Policy values = Policy::random;
  Policy lone = Policy::random;
  Grid grid = Grid::as_values;
  /// For the ends of edges, and for parents.
  std::optional<Lean> lean;
  bool scrambled = false;
  /// Of two ends, the first is the least and the second the greatest, as in a query on a whole
  /// list.
  bool spans_all = false;
};

inline constexpr std::size_t shape_count = 14;

/// The first is random. Those that break the most programs come next.
inline constexpr std::array<Shape, shape_count> shape_list{{
    {Policy::random, Policy::high},
    {Policy::high, Policy::high, Grid::as_values, Lean::path},
    {Policy::low, Policy::high, Grid::open_with_marks, Lean::star},
    {Policy::rising, Policy::random, Grid::empty, Lean::path, true},
    {Policy::falling, Policy::high, Grid::sparse, {}, false, true},
    {Policy::low, Policy::random, Grid::as_values, Lean::path},
    {Policy::few, Policy::random, Grid::full, Lean::anywhere, true},
    {Policy::extremes, Policy::low, Grid::open_with_marks, Lean::star, true},
    {Policy::same, Policy::random, Grid::sparse},
    {Policy::random, Policy::random},
    {Policy::count_up, Policy::upper_half, Grid::as_values, Lean::anywhere},
    {Policy::upper_half, Policy::lower_half, Grid::empty, {}, false, true},
    {Policy::distinct, Policy::random},
    {Policy::count_down, Policy::low},
}};

/// The rule for a grid of that kind, whose cells may be any of a few symbols.
Rule grid_rule(Rule rule, const std::string& symbols, Grid grid);

}  // namespace puri::inputs
