#pragma once

#include "inputs/format/scanner.hpp"

// A row that is written as one string, as in `(h 0..23, m 0..59) as "{h:02}:{m:02}"`.
namespace puri::formats {

/// Reads what follows `as` into the group. Throws BadInput.
void parse_row_texts(Item& group, Scanner& scanner);

/// Whether its rows may have a space, and so take the rest of their line.
bool has_spaced_text(const Item& group);

std::string text_of_row(const Item& group, const Value& row);
/// Nothing if the text has none of the group's forms. The values may still be out of bounds.
std::optional<Value> row_of_text(const Item& group, std::string_view text);

}  // namespace puri::formats
