#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace puri {

/// A program's text as lines that are safe to show, cut short with a note of how much is missing.
std::vector<std::string> safe_lines(std::string_view text, std::size_t most_lines,
                                    std::size_t most_columns, Locale locale);

/// Those lines as one text. The default width is for where long lines do no harm.
std::string safe_text(std::string_view text, std::size_t most_lines, Locale locale,
                      std::size_t most_columns = 2000);

/// One line of a source, safe to show, with spaces for its tabs.
std::string safe_code(std::string_view line);

}  // namespace puri
