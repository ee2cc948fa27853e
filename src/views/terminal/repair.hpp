#pragma once

#include <string>

#include "repair/result.hpp"
#include "views/terminal/terminal.hpp"

namespace puri {

/// The suspect lines and the fix. It is empty if there are none.
std::string repair_text(const Repair& repair, const Terminal& terminal);

}  // namespace puri
