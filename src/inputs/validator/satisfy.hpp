#pragma once

#include "inputs/validator/moves.hpp"

namespace puri::inputs {

/// Changes the rules of the sites that were read before a check failed, one check after another,
/// until the input is valid or nothing helps. Sizes stay as they are unless `may_resize`.
PlanRun satisfy(Search& search, Plan plan, const SourceHints& hints, bool may_resize);

/// Finds a terminator for each loop that does not end, as far as it can.
PlanRun end_loops(Search& search, Plan plan, const SourceHints& hints);

}  // namespace puri::inputs
