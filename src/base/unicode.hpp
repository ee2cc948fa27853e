#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace puri {

inline constexpr char32_t replacement_character = 0xFFFD;

struct Character {
  char32_t code;
  std::size_t bytes;
};

/// The first character of `text`, which is not empty. A stray byte gives U+FFFD.
Character decode(std::string_view text);
std::u32string decode_all(std::string_view text);
std::string encode(char32_t code);

/// Whether `text` is UTF-8. With `cut`, it may end in the middle of a character.
bool is_utf8(std::string_view text, bool cut = false);
/// Nothing if the text is not in the old code, or the new one cannot hold it. The names are
/// iconv's.
std::optional<std::string> recode(std::string_view text, const char* old_code,
                                  const char* new_code);
std::optional<std::string> to_utf8(std::string_view text, const char* encoding);

bool is_letter(char32_t code);
/// A whole syllable, not a single jamo.
constexpr bool is_hangul(char32_t code) { return code >= U'가' && code <= U'힣'; }
bool is_combining_mark(char32_t code);
/// A gap within a line: space, tab, no-break space, ideographic space and their kin.
bool is_blank(char32_t code);
/// A character that takes no room, such as a zero-width space or a byte order mark.
bool is_invisible(char32_t code);

/// NFC, because macOS writes Hangul in file names as separate letters.
std::string compose(std::string_view text);
/// The form in which names are compared: NFKC, in lower case.
std::string fold(std::string_view text);
/// Terminal columns; a Hangul syllable takes two.
std::size_t display_width(std::string_view text);
/// The longest start of `text` that fits in `columns`.
std::string_view first_columns(std::string_view text, std::size_t columns);
/// The same, with "…" at its end if anything is left out.
std::string shortened(std::string_view text, std::size_t columns);
/// One line that cannot steer a terminal: controls and stray bytes become `\x1B` and the like.
std::string printable(std::string_view text);
/// The same for each line, with spaces for tabs.
std::string printable_lines(std::string_view text);
/// `printable` for a message that holds a program's words.
Text printable_text(const Text& text);

/// A text file as an editor saved it, in UTF-8 with no byte order mark. It may be UTF-8, UTF-16
/// with a mark, or CP949; anything else is left as it is.
std::string as_utf8(std::string_view saved);
/// The way back: `text` as that editor would save it.
std::string saved_like(std::string_view text, std::string_view saved);

}  // namespace puri
