#pragma once

#include <optional>

#include "base/strings.hpp"

namespace puri {

/// A format that the inputs have, with round bounds that are only guesses. Nothing if none is
/// found. With `parameters`, each input is the JSON array of a function's arguments.
std::optional<std::string> propose_format(const Words& inputs,
                                          const std::optional<Words>& parameters = std::nullopt);

namespace formats {

// layouts.cpp
/// Formats whose lines and counts fit all the inputs, the simplest first.
Words layouts_of(const Words& inputs);

// bounds_guess.cpp
/// Round bounds that these words keep to, such as `1..100`, `{pop|push}` or `/[a-z]{1,10}/`. If
/// `length` is not empty, each word is that long.
std::string guess_bounds(const Words& words, const std::string& length = "");
/// The same for words that are texts, whatever they look like.
std::string guess_pattern(const Words& words, const std::string& length = "");
/// The bounds of a whole day, or of the years that these dates are in. There is at least one.
std::string guess_moments(const Words& words);
/// Such as `[a-z_]`, for just those characters.
std::string class_of_characters(std::string_view characters);

}  // namespace formats
}  // namespace puri
