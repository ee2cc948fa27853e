#pragma once

#include "inputs/validator/survey.hpp"

// From a small valid input to the largest.
namespace puri::inputs {

struct LargestInput {
  PlanRun valid;
  /// Each dimension is at its bound, or a check on the sizes themselves stops it.
  bool is_full = true;
  /// Some dimension is below its bound.
  bool was_stopped = false;
};

/// Raises the dimensions together, and one by one, in their order, where that fails.
LargestInput climb(Search& search, PlanRun valid, const Dimensions& dimensions,
                   const SourceHints& hints);

/// Raises one dimension as far towards `wanted` as it will go.
LargestInput raise(Search& search, PlanRun valid, const Dimension& dimension, std::int64_t wanted,
                   const SourceHints& hints);

/// Whether the grammar sets no bound on it that an input could reach. The statement surely does.
bool is_open(Search& search, const PlanRun& valid, const Dimension& dimension);

}  // namespace puri::inputs
