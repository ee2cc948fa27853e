#pragma once

#include "base/strings.hpp"
#include "inputs/format/syntax.hpp"

// An input is written as lines, or as the JSON arguments of a `solution` function.

namespace puri::formats {

// lines.cpp: an input as lines of words.
/// Forgives blanks within a line and empty lines at the end. It checks no more than it must to find
/// the values. Throws BadInput.
Value read_lines(const Format& format, std::string_view text);

std::string write_lines(const Format& format, const Value& input);

// arguments.cpp: an input as the JSON array of a function's arguments.
/// The items that the parameters take, in their order: those of the same names or, if the names
/// are others, all that are not lengths. Throws BadInput if neither fits.
std::vector<Slot> slots_of_parameters(const Format& format, const Words& parameters);

/// The sizes that are no arguments are worked out from those that are. It checks no more than it
/// must to find the values. Throws BadInput.
Value read_arguments(const Format& format, const std::vector<Slot>& slots, std::string_view text);

std::string write_arguments(const Format& format, const std::vector<Slot>& slots,
                            const Value& input);

}  // namespace puri::formats
