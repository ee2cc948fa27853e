#pragma once

#include "base/json.hpp"
#include "problems/lesson/checkpoints.hpp"
#include "problems/lesson/explanation.hpp"

namespace puri::lesson {

/// The steps in the JSON that narrator/narrator.py writes. A pack's code could have written it too,
/// so nothing in it is trusted. Throws UsageError if it makes no sense.
doc::Explanation explanation_in(std::string_view told);

/// The same for what narrator/checkpoints.py writes of that many runs.
std::vector<doc::Checkpoints> checkpoints_in(std::string_view told, std::size_t runs);

}  // namespace puri::lesson
