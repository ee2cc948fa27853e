#pragma once

#include "inputs/survey.hpp"

// The forms that an input of one size can take, such as sorted values, a path or an empty grid.
namespace puri::inputs {

/// The first is random. Those that break the most programs come next.
inline constexpr std::size_t shape_count = 14;

/// Gives the survey its `sites` and `shapes`. A site that a shape would make invalid keeps its rule.
void add_shapes(Search& search, Survey& survey);

/// The plan with the shape's ways to choose, and its own sizes.
Plan in_shape(Plan plan, const Rules& shape);

}  // namespace puri::inputs
