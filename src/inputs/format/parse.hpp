#pragma once

#include "inputs/format/syntax.hpp"

namespace puri::formats {

inline constexpr std::size_t largest_format = 16 << 10;

/// Throws BadInput, which points at the column.
Format parse_format(std::string text);

}  // namespace puri::formats
