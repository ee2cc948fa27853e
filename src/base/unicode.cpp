#include "base/unicode.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "base/strings.hpp"

namespace puri {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t code) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code));
}

bool is_stray(Character character) {
  return character.code == replacement_character && character.bytes == 1;
}

std::size_t width_of(char32_t code) {
  // The vowel and final consonant of decomposed Hangul are drawn within the first consonant.
  if (code >= 0x1160 && code <= 0x11FF) return 0;
  return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
}

std::string normalised(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &result,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (size < 0) return std::string(text);
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

std::string escaped(const char* format, unsigned value) {
  std::array<char, 16> buffer{};
  std::snprintf(buffer.data(), buffer.size(), format, value);
  return buffer.data();
}

}  // namespace

Character decode(std::string_view text) {
  utf8proc_int32_t code = 0;
  const auto size =
      utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &code);
  if (size <= 0) return {replacement_character, 1};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

std::u32string decode_all(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) {
    const Character character = decode(text);
    codes += character.code;
    text.remove_prefix(character.bytes);
  }
  return codes;
}

std::string encode(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

bool is_utf8(std::string_view text, bool cut) {
  while (!text.empty()) {
    const Character character = decode(text);
    if (is_stray(character)) {
      return cut && text.size() < static_cast<std::size_t>(utf8proc_utf8class[*bytes_of(text)]);
    }
    text.remove_prefix(character.bytes);
  }
  return true;
}

std::optional<std::string> recode(std::string_view text, const char* old_code,
                                  const char* new_code) {
  iconv_t converter = iconv_open(new_code, old_code);
  if (converter == reinterpret_cast<iconv_t>(-1)) return std::nullopt;
  std::string result(3 * text.size(), '\0');
  char* from = const_cast<char*>(text.data());
  char* to = result.data();
  std::size_t from_left = text.size();
  std::size_t to_left = result.size();
  iconv(converter, &from, &from_left, &to, &to_left);
  iconv_close(converter);
  if (from_left != 0) return std::nullopt;
  result.resize(result.size() - to_left);
  return result;
}

std::optional<std::string> to_utf8(std::string_view text, const char* encoding) {
  return recode(text, encoding, "UTF-8");
}

bool is_letter(char32_t code) {
  const auto category = category_of(code);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_combining_mark(char32_t code) {
  const auto category = category_of(code);
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

bool is_blank(char32_t code) {
  if (code < 0x80) return code == ' ' || code == '\t' || code == '\v' || code == '\f';
  return category_of(code) == UTF8PROC_CATEGORY_ZS;
}

bool is_invisible(char32_t code) {
  return (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF;
}

std::string compose(std::string_view text) { return normalised(text, 0); }

std::string fold(std::string_view text) {
  return normalised(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t code : decode_all(text)) width += width_of(code);
  return width;
}

std::string_view first_columns(std::string_view text, std::size_t columns) {
  std::size_t end = 0;
  for (std::size_t width = 0; end < text.size();) {
    const Character character = decode(text.substr(end));
    width += width_of(character.code);
    if (width > columns) break;
    end += character.bytes;
  }
  return text.substr(0, end);
}

std::string shortened(std::string_view text, std::size_t columns) {
  if (first_columns(text, columns).size() == text.size()) return std::string(text);
  return std::string(first_columns(text, columns - 1)) + "…";
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character character = decode(text);
    const auto category = category_of(character.code);
    if (character.code == '\t') {
      shown += "    ";
    } else if (is_stray(character) || character.code < 0x20 || character.code == 0x7F) {
      shown += escaped("\\x%02X", *bytes_of(text));
    } else if (category >= UTF8PROC_CATEGORY_ZL && category <= UTF8PROC_CATEGORY_CF) {
      shown += escaped("\\u%04X", character.code);
    } else {
      shown += text.substr(0, character.bytes);
    }
    text.remove_prefix(character.bytes);
  }
  return shown;
}

std::string printable_lines(std::string_view text) {
  std::string safe;
  for (const std::string& line : split(text, '\n')) safe += printable(line) + "\n";
  if (!text.empty() && !text.ends_with('\n')) safe.pop_back();
  return safe;
}

Text printable_text(const Text& text) {
  Text safe;
  safe.en = printable(text.en);
  safe.ko = printable(text.ko);
  return safe;
}

std::string as_utf8(std::string_view saved) {
  if (saved.starts_with("\xEF\xBB\xBF")) return std::string(saved.substr(3));
  if (is_utf8(saved)) return std::string(saved);
  const bool marked = saved.starts_with("\xFF\xFE") || saved.starts_with("\xFE\xFF");
  return to_utf8(saved, marked ? "UTF-16" : "CP949").value_or(std::string(saved));
}

std::string saved_like(std::string_view text, std::string_view saved) {
  std::string marked = "\xEF\xBB\xBF" + std::string(text);
  if (saved.starts_with("\xEF\xBB\xBF")) return marked;
  if (as_utf8(saved) == saved) return std::string(text);
  const auto bytes = saved.starts_with("\xFF\xFE")   ? recode(marked, "UTF-8", "UTF-16LE")
                     : saved.starts_with("\xFE\xFF") ? recode(marked, "UTF-8", "UTF-16BE")
                                                     : recode(text, "UTF-8", "CP949");
  return bytes.value_or(std::string(text));
}

}  // namespace puri
