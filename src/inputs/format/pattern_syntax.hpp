#pragma once

#include "inputs/format/expression.hpp"

namespace puri::formats {

/// Reads a pattern such as `/[a-z]{1,N}/` into the item, in the form that `inputs::parse_pattern`
/// takes. Throws BadInput for whatever that would pass over in silence.
void parse_pattern_of(Item& item, Scanner& scanner, const Surroundings& around);

}  // namespace puri::formats
