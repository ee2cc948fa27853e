#pragma once

#include <functional>
#include <optional>
#include <string>

#include "inputs/structure.hpp"

namespace puri::inputs {

// structure.cpp
/// For an input whose format is not known. Many of its drafts are not valid, so a validator must
/// guard them.
Structure guessed_structure(const std::string& input);

// arguments.cpp
/// The same for the JSON array of a function's arguments. Nothing if it is none.
std::optional<Structure> structure_of_arguments(const std::string& input);

// grow.cpp
/// Repeats the items of a valid input, and raises the numbers that seem to count them, for as long
/// as it stays valid. A number that nothing bounds is left as it is. Nothing if none could be
/// raised.
std::optional<std::string> grow_example(const std::string& example,
                                        const std::function<bool(const std::string&)>& is_valid);

}  // namespace puri::inputs
