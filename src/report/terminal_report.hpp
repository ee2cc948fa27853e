#pragma once

#include <string>

#include "judge/rehearse.hpp"
#include "render/terminal.hpp"
#include "report/report.hpp"

namespace puri {

std::string report_text(const Report& report, const Terminal& terminal);

/// Without `compared`, it leaves out the input and output, and says nothing of being right.
std::string rehearsal_text(const Rehearsal& rehearsal, const Terminal& terminal, bool compared);

}  // namespace puri
