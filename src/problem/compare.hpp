#pragma once

#include <string>
#include <string_view>

namespace puri {

/// The online judge's comparison: whitespace at the end of a line or of the output is ignored, and
/// a space may stand for a newline. Any other difference counts, a leading blank line too.
bool same_output(std::string_view expected, std::string_view actual);

/// Whether the two have the same words, whatever stands between them.
bool same_words(std::string_view expected, std::string_view actual);

/// The same, where two numbers may differ by `tolerance`, absolutely or relatively.
bool close_enough(std::string_view expected, std::string_view actual, double tolerance);

/// With nothing at the ends of lines, and one line end at the end.
std::string tidied(std::string_view text);

}  // namespace puri
