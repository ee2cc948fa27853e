#include "views/excerpt.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "views/explanation_texts.hpp"
#include "views/safe_text.hpp"

namespace puri {
namespace {

// The end of a line's start that fits in `columns`.
std::string last_columns(std::string_view text, std::size_t columns) {
  const auto is_inside_character = [&] { return !text.empty() && (text.front() & 0xC0) == 0x80; };
  if (text.size() <= 4 * columns && display_width(printable(text)) <= columns)
    return printable(text);
  text.remove_prefix(text.size() - std::min(text.size(), columns));
  while (is_inside_character() || display_width(printable(text)) >= columns) text.remove_prefix(1);
  return "…" + printable(text);
}

MarkedLine marked_line(std::string_view line, std::size_t offset, std::size_t columns) {
  const std::string_view rest = line.substr(offset, 8 * columns);
  const std::size_t word = std::min(rest.find_first_of(ascii_spaces), rest.size());
  const std::size_t length = word > 0 ? word : std::min<std::size_t>(1, rest.size());
  MarkedLine marked{last_columns(line.substr(0, offset), columns / 2),
                    length == 0 ? " " : shortened(printable(rest.substr(0, length)), columns / 3)};
  if (marked.marked.ends_with("…")) return marked;
  const std::size_t room = columns - display_width(marked.before + marked.marked);
  marked.after = shortened(printable(trim_end(rest.substr(length))), room);
  return marked;
}

}  // namespace

std::size_t line_at(std::string_view text, std::size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

std::vector<MarkedLine> excerpt_around(std::string_view text, std::size_t offset,
                                       std::size_t most_lines, std::size_t most_columns,
                                       Locale locale) {
  if (text.empty()) return {{"", msg::nothing().in(locale)}};
  const bool has_ended = offset >= text.size();
  const std::size_t total = line_at(text, text.size() - 1);
  const std::size_t wanted = has_ended ? total + 1 : line_at(text, offset);
  const std::size_t last = std::min(total, std::max(most_lines, wanted + most_lines / 2));
  const std::size_t first = last > most_lines ? last - most_lines + 1 : 1;

  std::vector<MarkedLine> lines;
  if (first > 1) lines.push_back({msg::more_lines(grouped(first - 1)).in(locale)});
  for (std::size_t number = 1, start = 0; number <= last; ++number) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    if (number == wanted) {
      lines.push_back(marked_line(line, offset - start, most_columns));
    } else if (number >= first) {
      lines.push_back({line.empty() ? "" : safe_lines(line, 1, most_columns, locale).front()});
    }
    start += line.size() + 1;
  }
  if (last < total) lines.push_back({msg::more_lines(grouped(total - last)).in(locale)});
  if (has_ended) lines.push_back({"", msg::ends_here().in(locale)});
  return lines;
}

}  // namespace puri
