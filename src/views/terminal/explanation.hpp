#pragma once

#include <string>

#include "problems/lesson/explanation.hpp"
#include "views/terminal/terminal.hpp"

namespace puri {

/// Unless `all_steps`, a long run is folded to its first and last steps.
std::string explanation_text(const doc::Explanation& explanation, const Terminal& terminal,
                             bool all_steps);
std::string lesson_text(const doc::Lesson& lesson, const Terminal& terminal);

}  // namespace puri
