#pragma once

#include <functional>
#include <optional>
#include <string>

namespace puri::inputs {

/// Repeats the items of a valid input, and raises the numbers that seem to count them, for as long
/// as it stays valid. A number that nothing bounds is left as it is. Nothing if none could be
/// raised.
std::optional<std::string> grow_example(const std::string& example,
                                        const std::function<bool(const std::string&)>& is_valid);

}  // namespace puri::inputs
