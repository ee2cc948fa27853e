#pragma once

#include "inputs/validator/moves.hpp"

namespace puri::inputs {

/// Changes the rules of the sites that were read before a check failed, one check after another,
/// until the input is valid or nothing helps. Sizes stay as they are unless `may_resize`.
Tried repair(Search& search, Plan plan, const Leads& leads, bool may_resize);

/// Finds a terminator for each loop that does not end, as far as it can.
Tried end_loops(Search& search, Plan plan, const Leads& leads);

}  // namespace puri::inputs
