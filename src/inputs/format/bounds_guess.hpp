#pragma once

#include "base/strings.hpp"

namespace puri::formats {

/// Round bounds that these words keep to, such as `1..100`, `{pop|push}` or `/[a-z]{1,10}/`. If
/// `length` is not empty, each word is that long.
std::string guess_bounds(const Words& words, const std::string& length = "");
/// The same for words that are texts, whatever they look like.
std::string guess_pattern(const Words& words, const std::string& length = "");

}  // namespace puri::formats
