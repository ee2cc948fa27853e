#pragma once

#include "inputs/format/syntax.hpp"

// An input as lines of words.
namespace puri::formats {

/// Forgives blanks within a line and empty lines at the end. It checks no more than it must to find
/// the values. Throws BadInput.
Value read_lines(const Format& format, std::string_view text);

std::string write_lines(const Format& format, const Value& input);

}  // namespace puri::formats
