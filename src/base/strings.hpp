#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puri {

using Words = std::vector<std::string>;

inline constexpr std::string_view ascii_spaces = " \t\n\v\f\r";

/// The pieces between the separators. A separator at the very end starts no piece.
std::vector<std::string> split(std::string_view text, char separator);
/// The runs of characters between ASCII spaces.
std::vector<std::string> words_of(std::string_view text);
/// Removes the first of them from the text, and is empty once there are no more.
std::string_view take_word(std::string_view& text);
std::size_t count_words(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string repeat(std::string_view piece, std::size_t count);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// With LF for every CRLF and every lone CR.
std::string with_line_feeds(std::string text);
/// The text as one word that a shell takes as it stands.
std::string shell_word(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The number that follows the first `marker`, or 0. Tools give a line so, as in "main.c:12".
std::size_t number_after(std::string_view text, std::string_view marker);

/// Whether `word` is among `words`, which have single spaces between them.
bool is_one_of(std::string_view word, std::string_view words);

/// A meaning and its words, which have single spaces between them.
template <class Meaning>
struct Term {
  Meaning meaning;
  std::string_view words;
};

template <class Meaning>
using Dictionary = std::span<const Term<Meaning>>;

template <class Meaning>
std::optional<Meaning> meaning_of(std::string_view word, Dictionary<Meaning> dictionary) {
  for (const auto& [meaning, words] : dictionary) {
    if (is_one_of(word, words)) return meaning;
  }
  return std::nullopt;
}

/// Up to three of `candidates` that look most like `word`, the nearest first.
std::vector<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace puri
