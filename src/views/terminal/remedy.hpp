#pragma once

#include <string>

#include "diagnose/remedy.hpp"
#include "views/terminal/terminal.hpp"

namespace puri {

/// The suspect lines and the fix. It is empty if there are none.
std::string remedy_text(const Remedy& remedy, const Terminal& terminal);

}  // namespace puri
