#pragma once

#include "inputs/validator/reversed/reads.hpp"
#include "inputs/values/draws.hpp"
#include "inputs/values/pattern.hpp"

namespace puri::inputs {

/// A number that counts in units of its last decimal.
std::string with_decimals(std::int64_t units, int decimals);

/// The pattern with only the characters that the alphabet prefers and the extent can hold.
Pattern narrowed(Pattern pattern, Alphabet alphabet, Extent extent);

/// The lengths that a text of the pattern may have.
Range lengths_of(const Pattern& pattern);

/// The characters of its longest piece.
std::string_view main_characters(const Pattern& pattern);

/// A text that has one of the forms, and is as near to `length` as that allows. The position is
/// that of the whole text among its site's.
std::string draw_text(const Rule& rule, const Pattern& pattern, std::int64_t length,
                      Position position, Memory& memory);

}  // namespace puri::inputs
