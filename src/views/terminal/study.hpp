#pragma once

#include <string>

#include "views/study.hpp"
#include "views/terminal/terminal.hpp"

namespace puri {

std::string study_text(const Study& study, const Terminal& terminal);
/// What was skipped, grouped by reason.
std::string skipped_text(const std::vector<Skipped>& skipped, const Terminal& terminal);

}  // namespace puri
