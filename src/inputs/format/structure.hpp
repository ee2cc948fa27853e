#pragma once

#include "inputs/format/syntax.hpp"
#include "inputs/structure.hpp"

namespace puri::formats {

/// The structure of a valid input, without its `write`. It points into both arguments.
inputs::Structure structure_of(const Format& format, const Value& input);

/// The input as a draft of its structure has it, with every length what the format says and every
/// number within its bounds. It may still break a condition.
Value as_drafted(const Format& format, Value input, const inputs::Draft& draft);

}  // namespace puri::formats
