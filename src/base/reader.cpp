#include "base/reader.hpp"

#include <algorithm>
#include <optional>

#include "base/pack_bits.hpp"
#include "base/texts.hpp"

namespace puri {
namespace {

bool is_line_end(char32_t code) { return code == '\n' || code == '\r' || code == Cursor::end; }
bool ends_token(char32_t code) { return is_line_end(code) || is_blank(code); }
bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }

// The ASCII character that a look-alike stands for.
char32_t plain(char32_t code) {
  if (code == U'−') return '-';
  return code >= U'！' && code <= U'～' ? code - U'！' + '!' : code;
}

Text quoted(std::string_view text) { return "'" + printable(text) + "'"; }

Text with_range(const Text& name, const Range& range) {
  return msg::in_range(name, grouped(range.min), grouped(range.max));
}

}  // namespace

// A run of characters between spaces, cut short once it cannot be a 64-bit number.
struct Reader::Token {
  std::string text;
  // A number of more than 18 digits counts as the largest or least one.
  std::optional<std::int64_t> value;
};

Reader::Reader(Source source, ReaderOptions options)
    : cursor_(std::move(source)), options_(std::move(options)) {
  if (options_.strict) return;
  cursor_.detect_utf16();
  skip_headings();
}

char32_t Reader::peek() {
  char32_t code = cursor_.peek();
  if (code < 0x80 || options_.strict) return code;
  for (; is_invisible(code); code = cursor_.peek()) cursor_.advance();
  return plain(code);
}

void Reader::skip_blanks() {
  while (!options_.strict && is_blank(peek())) cursor_.advance();
}

void Reader::skip_space() {
  while (!options_.strict && peek() != Cursor::end && ends_token(peek())) cursor_.advance();
}

void Reader::skip_headings() {
  constexpr std::size_t longest_shown = 60;
  for (skip_space(); is_letter(peek()); skip_space()) {
    // One letter alone is more likely a mistyped digit, as in l0101111.
    const char32_t second = cursor_.peek_second();
    if (!is_letter(second) && !is_combining_mark(second)) return;
    const std::uint64_t line = cursor_.position().line;
    std::string heading;
    for (; !is_line_end(peek()); cursor_.advance()) {
      if (heading.size() < longest_shown) heading += encode(peek());
    }
    if (options_.on_heading) options_.on_heading(line, msg::heading_skipped(quoted(heading)));
  }
}

void Reader::separator(char exact) {
  copy({&exact, 1});
  if (!options_.strict) return;
  if (peek() != static_cast<char32_t>(exact)) {
    const Text expected = exact == ' ' ? msg::a_space() : msg::a_line_feed();
    const Position position = cursor_.position();
    refuse(position, msg::expected_found(expected, next_thing()));
  }
  cursor_.advance();
}

void Reader::finish() {
  while (!options_.strict && !cursor_.idle() && peek() != Cursor::end && ends_token(peek())) {
    cursor_.advance();
  }
  if ((!options_.strict && cursor_.idle()) || peek() == Cursor::end) return;
  const Position position = cursor_.position();
  refuse(position, msg::left_over(next_thing()));
}

Reader::Token Reader::token() {
  constexpr std::size_t longest = 24;
  constexpr std::int64_t too_large = 1'000'000'000'000'000'000;
  skip_space();
  token_start_ = cursor_.position();
  Token token;
  std::int64_t magnitude = 0;
  bool is_number = true;
  for (char32_t code = peek(); !ends_token(code); code = peek()) {
    if (token.text.size() >= longest && (!is_number || magnitude == too_large)) {
      token.text += "…";
      break;
    }
    if (is_digit(code)) {
      magnitude = magnitude >= too_large / 10 ? too_large : magnitude * 10 + (code - '0');
    } else if (!token.text.empty() || (code != '-' && code != '+')) {
      is_number = false;
    }
    if (token.text.size() < longest || !is_number) {
      token.text += code < 0x80 ? std::string(1, static_cast<char>(code)) : encode(code);
    }
    cursor_.advance();
  }
  if (is_number && !token.text.empty() && token.text != "-" && token.text != "+") {
    token.value = token.text.front() == '-' ? -magnitude : magnitude;
  }
  if (options_.strict && token.value && magnitude < too_large &&
      token.text != std::to_string(*token.value)) {
    refuse_number(msg::expected_found(quoted(std::to_string(*token.value)), quoted(token.text)));
  }
  return token;
}

std::int64_t Reader::integer(const Bound& bound, Name name) {
  const Range range = options_.strict ? bound.official : bound.limit;
  const Token read = token();
  if (read.value && *read.value > range.max && range.max > bound.official.max) {
    refuse_number(msg::past_limit(name(), grouped(range.max), quoted(read.text)));
  }
  if (!read.value || *read.value < range.min || *read.value > range.max) {
    refuse_token(read, with_range(name(), range));
  }
  if (options_.clean_copy != nullptr) copy(std::to_string(*read.value));
  return *read.value;
}

int Reader::sign(Name name) {
  const Token read = token();
  if (read.value != 1 && read.value != -1) refuse_token(read, msg::one_or_minus_one(name()));
  copy(read.value == 1 ? "1" : "-1");
  return static_cast<int>(*read.value);
}

std::string Reader::natural(const Range& official, std::size_t most_digits, Name name) {
  if (options_.strict) return std::to_string(integer({official}, name));
  const auto refuse_here = [&](const Text& expected) {
    const Position position = cursor_.position();
    refuse(position, msg::expected_found(expected, next_thing()));
  };
  skip_space();
  token_start_ = cursor_.position();
  if (peek() == '+') cursor_.advance();
  if (!is_digit(peek())) refuse_here(msg::at_least_one(name()));

  std::string digits;
  const auto take_digits = [&](std::size_t most) {
    std::size_t taken = 0;
    for (char32_t code = peek(); taken < most && is_digit(code); ++taken, code = peek()) {
      if (digits.size() == most_digits) {
        refuse(cursor_.position(), msg::past_digit_limit(name(), grouped(most_digits)));
      }
      if (code != '0' || !digits.empty()) digits += static_cast<char>(code);
      cursor_.advance();
    }
    return taken;
  };
  const bool may_group = take_digits(SIZE_MAX) <= 3;
  while (may_group && peek() == ',') {
    cursor_.advance();
    if (take_digits(3) < 3 || is_digit(peek())) refuse_here(msg::groups_of_three());
  }
  if (!ends_token(peek())) refuse_here(msg::digit_of(name()));
  if (digits.empty()) refuse_number(msg::expected_found(msg::at_least_one(name()), quoted("0")));
  copy(digits);
  return digits;
}

// Takes the plain digits that are ready, and returns the new number of digits done.
std::size_t Reader::take_bits(std::size_t done, std::size_t count, std::span<std::uint64_t> words) {
  const std::string_view ready = cursor_.bytes().substr(0, count - done);
  std::size_t taken = 0;
  while (taken < ready.size()) {
    if (done % 64 == 0 && ready.size() - taken >= 64) {
      const std::size_t packed = 64 * pack_bits(ready.substr(taken), &words[done / 64]);
      taken += packed;
      done += packed;
      if (taken == ready.size()) break;
    }
    const std::uint64_t bit = static_cast<unsigned char>(ready[taken]) ^ unsigned { '0' };
    if (bit > 1) break;
    words[done / 64] |= bit << (done % 64);
    ++taken;
    ++done;
  }
  cursor_.skip(taken);
  return done;
}

void Reader::bits(std::size_t count, std::span<std::uint64_t> words, Name name) {
  skip_space();
  const Position start = cursor_.position();
  std::ranges::fill(words, 0);
  for (std::size_t done = take_bits(0, count, words); done < count;
       done = take_bits(done, count, words)) {
    skip_blanks();
    const char32_t code = peek();
    if (code != '0' && code != '1') {
      const Position position = cursor_.position();
      if (done > 0 && ends_token(code) && (is_line_end(code) || !options_.strict)) {
        // With spaces between its cells, the end of a long row looks like a short next row.
        if (start.line == last_row_line_) refuse(start, msg::row_remnant(count, name(), done));
        refuse(position, msg::short_row(count, name(), done));
      }
      const Text found =
          ends_token(code) || is_invisible(code) ? next_thing() : quoted(encode(code));
      refuse(position, msg::expected_found(msg::bit_of(name()), found));
    }
    words[done / 64] |= std::uint64_t{code - '0'} << (done % 64);
    ++done;
    cursor_.advance();
  }
  if (!ends_token(peek())) {
    const Position position = cursor_.position();
    refuse(position, msg::long_row(count, name(), next_thing()));
  }
  last_row_line_ = start.line;
  for (std::size_t i = 0; options_.clean_copy != nullptr && i < count; ++i) {
    copy((words[i / 64] >> (i % 64) & 1U) != 0 ? "1" : "0");
  }
}

std::string_view Reader::bulk() {
  if (options_.strict || options_.clean_copy != nullptr) return {};
  skip_space();
  return cursor_.bytes();
}

void Reader::copy(std::string_view clean) {
  if (options_.clean_copy == nullptr) return;
  if (options_.clean_copy->size() + clean.size() > options_.copy_limit) {
    refuse(cursor_.position(), msg::past_copy_limit(grouped(options_.copy_limit)));
  }
  *options_.clean_copy += clean;
}

// Words for what stands at the cursor. It may move the cursor.
Text Reader::next_thing() {
  const char32_t code = peek();
  if (code == Cursor::end) return msg::the_end();
  if (code == '\n') return msg::a_line_end();
  if (code == '\r') return msg::a_carriage_return();
  if (code == ' ') return msg::a_space();
  if (code == '\t') return msg::a_tab();
  if (code == 0xFEFF) return msg::a_byte_order_mark();
  if (is_blank(code) || is_invisible(code)) return msg::an_unusual_space();
  std::string text;
  for (; !ends_token(peek()) && text.size() < 24; cursor_.advance()) text += encode(peek());
  return quoted(ends_token(peek()) ? text : text + "…");
}

void Reader::refuse_token(const Token& token, const Text& expected) {
  refuse_number(
      msg::expected_found(expected, token.text.empty() ? next_thing() : quoted(token.text)));
}

void Reader::refuse(const Position& position, const Text& message) const {
  throw BadInput(position.line, position.column, message, cursor_.excerpt(position));
}

}  // namespace puri
