#include "base/text.hpp"
#include "base/unicode.hpp"
#include "inputs/statement/statement.hpp"

namespace puri {
namespace {

constexpr std::string_view read_mark = "# read from the statement";
constexpr std::string_view unread_mark = "# unread:";
constexpr std::string_view guessed_mark = "# guessed:";

}  // namespace

std::string marked_as_read(const std::string& format, const OpenPoints& points) {
  // The whole has to fit within the limit of a format.
  constexpr std::size_t most_bytes = 10 << 10;
  constexpr std::size_t widest_sentence = 300;
  std::string text = std::string(read_mark) + "\n" + format + "\n";
  if (!points.guessed.empty())
    text += std::string(guessed_mark) + " " +
            join({points.guessed.begin(), points.guessed.end()}, " ").en + "\n";
  const std::size_t widest = std::min(widest_sentence, most_bytes / 2 / (points.unread.size() + 1));
  for (const std::string& sentence : points.unread)
    text += std::string(unread_mark) + " " + shortened(printable(sentence), widest) + "\n";
  return text;
}

bool is_marked_as_read(std::string_view format) { return format.starts_with(read_mark); }

OpenPoints open_points_in(std::string_view format) {
  OpenPoints points;
  for (const std::string& line : split(format, '\n')) {
    if (line.starts_with(unread_mark))
      points.unread.push_back(printable(trim(line.substr(unread_mark.size()))));
    if (!line.starts_with(guessed_mark)) continue;
    for (const std::string& name : words_of(line.substr(guessed_mark.size())))
      points.guessed.push_back(printable(name));
  }
  return points;
}

std::string confirmed(std::string_view format) {
  std::string text;
  for (const std::string& line : split(format, '\n')) {
    if (!line.starts_with(read_mark) && !line.starts_with(unread_mark) &&
        !line.starts_with(guessed_mark))
      text += line + "\n";
  }
  return text;
}

}  // namespace puri
