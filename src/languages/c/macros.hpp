#pragma once

#include <string>
#include <string_view>

namespace puri::c_language {

/// The type of the node of a loop that a macro opens.
inline constexpr std::string_view loop_macro = "loop_macro";

/// The C or C++ source with `if` in place of each use of a macro that opens a loop, such as
/// `rep(i, 0, n)`. A parser then finds the loop's values and its body. Every byte keeps its place.
std::string with_loop_macros_as_ifs(std::string_view code);

}  // namespace puri::c_language
