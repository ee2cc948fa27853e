#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "base/error.hpp"
#include "base/source.hpp"
#include "base/unicode.hpp"

namespace puri {

struct Position {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
  std::uint64_t offset = 0;
};

/// Walks a stream character by character, in constant memory, and knows its line and column.
/// It tells UTF-8 from CP949 at the first character that is not ASCII.
class Cursor {
 public:
  static constexpr char32_t end = 0xFFFFFFFF;

  explicit Cursor(Source source);

  /// At the start: if a UTF-16 byte order mark is there, decodes the stream from now on.
  void detect_utf16();

  /// The character at the cursor, or `end`.
  char32_t peek() {
    if (at_ != end_ && static_cast<unsigned char>(*at_) < 0x80) return *at_;
    return character_at(0).code;
  }
  /// The character after the one at the cursor, or `end`.
  char32_t peek_second() { return character_at(character_at(0).bytes).code; }
  /// Moves past a character that `peek` has returned. LF, CRLF and CR each end one line.
  void advance();

  /// The bytes that are ready at the cursor. Empty only at the end of the input.
  std::string_view bytes() {
    if (at_ == end_) fill();
    return {at_, end_};
  }
  /// Moves past ASCII bytes within a line.
  void skip(std::size_t count) {
    at_ += count;
    column_ += count;
  }
  /// Moves past whole lines, the last of which ends in LF.
  void skip_lines(std::size_t count, std::uint64_t lines);

  /// Whether `peek` would wait for a person to type.
  [[nodiscard]] bool idle() const { return at_ == end_ && source_.idle(); }
  [[nodiscard]] Position position() const { return {line_, column_, offset()}; }
  /// The line around a recent position, as far as it has been read.
  [[nodiscard]] Excerpt excerpt(const Position& position) const;

 private:
  enum class Encoding { undecided, utf8, cp949 };

  [[nodiscard]] std::uint64_t offset() const { return dropped_ + (at_ - buffer_.get()); }
  [[nodiscard]] std::size_t ready() const { return end_ - at_; }
  bool fill();
  Character character_at(std::size_t ahead);
  Encoding guess_encoding();

  Source source_;
  std::unique_ptr<char[]> buffer_;
  char* at_;
  char* end_;
  bool exhausted_ = false;
  Encoding encoding_ = Encoding::undecided;
  std::uint64_t dropped_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;
  std::uint64_t after_last_cr_ = UINT64_MAX;
};

}  // namespace puri
