#pragma once

#include "base/json.hpp"
#include "problems/lesson/explanation.hpp"

namespace puri::lesson {

/// The steps in the JSON that narrator/narrator.py writes. A pack's code could have written it too,
/// so nothing in it is trusted. Throws UsageError if it makes no sense.
doc::Explanation explanation_in(std::string_view told);

}  // namespace puri::lesson
