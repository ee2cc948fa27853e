#pragma once

#include "inputs/format/expression.hpp"
#include "inputs/format/syntax.hpp"

namespace puri::formats {

inline constexpr std::size_t largest_format = 16 << 10;

/// Throws BadInput, which points at the column.
Format parse_format(std::string text);

// pattern_syntax.cpp
/// Reads a pattern such as `/[a-z]{1,N}/` into the item, in the form that `inputs::parse_pattern`
/// takes. Throws BadInput for whatever that would pass over in silence.
void parse_pattern_of(Item& item, Scanner& scanner, const Surroundings& around);

}  // namespace puri::formats
