#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "base/cursor.hpp"
#include "base/text.hpp"

namespace puri {

struct Range {
  std::int64_t min;
  std::int64_t max;
};

/// What the judge promises of a number, and what the engine takes.
struct Bound {
  Range official;
  Range limit = official;
};

struct ReaderOptions {
  /// Take only the judge's exact format, within the official bounds.
  bool strict = false;
  /// Hears of each heading that is skipped.
  std::function<void(std::uint64_t line, const Text& note)> on_heading;
  /// Receives the input again in the judge's exact format, up to `copy_limit` bytes.
  std::string* clean_copy = nullptr;
  std::size_t copy_limit = SIZE_MAX;
};

/// Reads a problem's input as people save it, and throws BadInput at anything else.
///
/// An engine describes its format once, as a sequence of calls. The same calls solve, validate
/// (with `strict`) and clean (with `clean_copy`).
class Reader {
 public:
  /// Names the thing being read. It is called only to word an error.
  using Name = const std::function<Text()>&;

  explicit Reader(Source source, ReaderOptions options = {});

  std::int64_t integer(const Bound& bound, Name name);
  /// 1 or -1.
  int sign(Name name);
  /// A positive number of any size, as digits. It may have commas between groups of three.
  std::string natural(const Range& official, std::size_t most_digits, Name name);
  /// `count` digits of 0 or 1 on one line, the first in the lowest bit of `words[0]`.
  void bits(std::size_t count, std::span<std::uint64_t> words, Name name);

  /// Where the exact format has a space.
  void space() { separator(' '); }
  /// Where the exact format ends a line.
  void end_line() { separator('\n'); }
  /// Refuses data that is left over.
  void finish();

  /// For an engine that parses clean lines in bulk: the bytes that are ready, from the next token
  /// on. It passes the lines that it took to `took_lines`, and reads any other line as usual.
  std::string_view bulk();
  void took_lines(std::size_t bytes, std::uint64_t lines) { cursor_.skip_lines(bytes, lines); }

  /// Refuses the input at the number read last.
  [[noreturn]] void refuse_number(const Text& message) const { refuse(token_start_, message); }

 private:
  struct Token;

  char32_t peek();
  void skip_blanks();
  void skip_space();
  void skip_headings();
  void separator(char exact);
  Token token();
  std::size_t take_bits(std::size_t done, std::size_t count, std::span<std::uint64_t> words);
  void copy(std::string_view clean);
  Text next_thing();
  [[noreturn]] void refuse_token(const Token& token, const Text& expected);
  [[noreturn]] void refuse(const Position& position, const Text& message) const;

  Cursor cursor_;
  ReaderOptions options_;
  Position token_start_;
  std::uint64_t last_row_line_ = 0;
};

}  // namespace puri
