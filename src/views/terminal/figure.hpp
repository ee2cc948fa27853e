#pragma once

#include <string>
#include <vector>

#include "problems/lesson/figure.hpp"
#include "views/terminal/terminal.hpp"

namespace puri {

/// The figures as lines of text, side by side where they fit in `terminal.width`.
std::string draw(const std::vector<doc::Figure>& figures, const Terminal& terminal);

}  // namespace puri
