#pragma once

#include "base/text.hpp"
#include "inputs/format/expression.hpp"

// What people write for a format before they know its syntax, and what they probably mean. Each of
// these is empty unless it knows the slip, and is never given for a sound format.
namespace puri::formats {

/// `text` starts where an item should.
Text advice_on_item(std::string_view text, const std::vector<KnownName>& names);

/// `word` stands after an item, where a property might.
Text advice_on_leftover(std::string_view word);

}  // namespace puri::formats
