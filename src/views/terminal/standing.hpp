#pragma once

#include <string>

#include "views/standing.hpp"
#include "views/terminal/terminal.hpp"

namespace puri {

std::string standing_text(const Standing& standing, const Terminal& terminal);

}  // namespace puri
