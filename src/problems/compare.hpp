#pragma once

#include <optional>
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

/// A byte of each text. It is the text's size where that text has ended.
struct Difference {
  std::size_t in_expected = 0;
  std::size_t in_actual = 0;
};

/// The first words that differ or, if only whitespace does, the first bytes.
std::optional<Difference> first_difference(std::string_view expected, std::string_view actual,
                                           std::optional<double> tolerance);

/// With nothing at the ends of lines, and one line end at the end.
std::string tidied(std::string_view text);

}  // namespace puri
