#pragma once

#include "inputs/shape_list.hpp"
#include "inputs/validator/survey.hpp"

// Which rules give each shape to the inputs of one grammar.
namespace puri::inputs {

/// Gives the survey its `sites` and `shapes`. A site that a shape would make invalid keeps its
/// rule.
void add_shapes(Search& search, Survey& survey);

/// The plan with the shape's ways to choose, and its own sizes.
Plan in_shape(Plan plan, const Rules& shape);

}  // namespace puri::inputs
