#pragma once

#include "syntax/tree.hpp"

namespace puri::trace {

/// What the Python recorder needs to know of a source, which runs as it is. recorders/puri_plan.py
/// reads it.
std::string python_plan(const syntax::Tree& tree);

}  // namespace puri::trace
