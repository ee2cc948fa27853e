#include "base/strings.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

#include "base/unicode.hpp"

namespace puri {
namespace {

// Two neighbours in the wrong order count as one slip, as they are when typing.
std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const std::vector<std::size_t> two_above = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({replaced, above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(ascii_spaces), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(ascii_spaces));
  text.remove_prefix(word.size());
  return word;
}

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.emplace_back(word);
  return words;
}

std::size_t count_words(std::string_view text) {
  std::size_t count = 0;
  while (!take_word(text).empty()) ++count;
  return count;
}

std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(ascii_spaces) + 1);
}

std::string_view trim(std::string_view text) {
  return trim_end(text.substr(std::min(text.find_first_not_of(ascii_spaces), text.size())));
}

std::string repeat(std::string_view piece, std::size_t count) {
  std::string repeated;
  for (std::size_t i = 0; i < count; ++i) repeated += piece;
  return repeated;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

std::vector<std::string> nearest(std::string_view word,
                                 const std::vector<std::string>& candidates) {
  const std::u32string typed = decode_all(fold(word));
  std::vector<std::pair<std::size_t, std::string>> ranked;
  for (const std::string& candidate : candidates) {
    const std::u32string name = decode_all(fold(candidate));
    const bool begun = typed.size() >= 2 && name.starts_with(typed);
    const std::size_t distance = begun ? 1 : edit_distance(typed, name);
    if (2 * distance <= name.size()) ranked.emplace_back(distance, candidate);
  }
  std::ranges::sort(ranked);
  std::vector<std::string> names;
  for (const auto& [distance, name] : ranked) {
    const std::size_t best = ranked.front().first;
    const bool is_close = distance == best || (distance == best + 1 && 2 * distance < name.size());
    if (names.size() < 3 && is_close) names.push_back(name);
  }
  return names;
}

std::size_t number_after(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  std::size_t number = 0;
  if (at != std::string_view::npos)
    std::from_chars(text.data() + at + marker.size(), text.data() + text.size(), number);
  return number;
}

bool is_one_of(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (take_word(words) == word) return true;
  }
  return false;
}

std::string with_line_feeds(std::string text) {
  if (!contains(text, "\r")) return text;
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string shell_word(std::string_view text) {
  const bool plain =
      !text.empty() && text.find_first_of(" \t\n'\"\\$`!&|;<>()[]{}*?#~") == std::string_view::npos;
  return plain ? std::string(text) : "'" + replace_all(text, "'", "'\\''") + "'";
}

}  // namespace puri
