#pragma once

#include "repair/edits/editor.hpp"

// The tests that a new condition may make. None takes a value from a failing input, so none can
// single that input out.
namespace puri::edits {

/// The edges of the variables at hand, how they compare, and what the program tests elsewhere.
std::vector<Test> tests_at(const Editor& editor, const Node& place);

}  // namespace puri::edits
