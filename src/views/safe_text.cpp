#include "views/safe_text.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "views/explanation_texts.hpp"

namespace puri {

std::vector<std::string> safe_lines(std::string_view text, std::size_t most_lines,
                                    std::size_t most_columns, Locale locale) {
  if (text.empty()) return {msg::nothing().in(locale)};
  const std::size_t total = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < total; ++i) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // The first and last lines both matter: a traceback ends with its error.
    if (total > most_lines && i >= most_lines / 2 && i < total - most_lines / 2) {
      if (i == most_lines / 2)
        lines.push_back(msg::more_lines(grouped(total - most_lines / 2 * 2)).in(locale));
      continue;
    }
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(shortened(printable(line.substr(0, 8 * most_columns)), most_columns));
  }
  return lines;
}

std::string safe_text(std::string_view text, std::size_t most_lines, Locale locale,
                      std::size_t most_columns) {
  std::string safe;
  for (const std::string& line : safe_lines(text, most_lines, most_columns, locale))
    safe += line + "\n";
  return safe;
}

std::string safe_code(std::string_view line) {
  constexpr std::size_t most_columns = 400;
  return shortened(printable(replace_all(trim_end(line), "\t", "    ")), most_columns);
}

}  // namespace puri
