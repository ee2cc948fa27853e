#include "base/cursor.hpp"

#include <algorithm>
#include <cstring>

namespace puri {
namespace {

// Small enough to stay in the processor's cache between the read and the parse.
constexpr std::size_t chunk_size = 128 * 1024;
// Bytes kept behind the cursor, for the excerpt in an error.
constexpr std::size_t history_size = 512;
// Bytes looked at to tell the encodings apart.
constexpr std::size_t evidence_size = 256;
constexpr std::size_t buffer_size = history_size + evidence_size + chunk_size;
constexpr std::size_t excerpt_side = 32;

std::string shown(std::u32string_view codes) {
  std::string text;
  for (const char32_t code : codes) text += is_invisible(code) ? "" : encode(code);
  return printable(text);
}

}  // namespace

Cursor::Cursor(Source source)
    : source_(std::move(source)),
      buffer_(std::make_unique_for_overwrite<char[]>(buffer_size)),
      at_(buffer_.get()),
      end_(at_) {}

bool Cursor::fill() {
  if (exhausted_) return false;
  char* const kept = at_ - std::min<std::size_t>(history_size, at_ - buffer_.get());
  const std::size_t dropped = kept - buffer_.get();
  std::memmove(buffer_.get(), kept, end_ - kept);
  dropped_ += dropped;
  at_ -= dropped;
  end_ -= dropped;
  const std::size_t count = source_.read({end_, chunk_size});
  end_ += count;
  exhausted_ = count == 0;
  return !exhausted_;
}

void Cursor::detect_utf16() {
  if (bytes().size() == 1 && static_cast<unsigned char>(*at_) >= 0xFE) fill();
  const bool big_endian = bytes().starts_with("\xFE\xFF");
  if (!big_endian && !bytes().starts_with("\xFF\xFE")) return;
  source_ = from_utf16(std::string(bytes()), std::move(source_), big_endian);
  end_ = at_;
  encoding_ = Encoding::utf8;
}

Cursor::Encoding Cursor::guess_encoding() {
  const auto line_end = [&] { return bytes().substr(0, evidence_size).find_first_of("\r\n"); };
  while (ready() < evidence_size && line_end() == std::string_view::npos && fill()) continue;
  const std::string_view line = bytes().substr(0, std::min(line_end(), evidence_size));
  const bool cut = line.size() == evidence_size;
  if (line.starts_with("\xEF\xBB\xBF") || is_utf8(line, cut)) return Encoding::utf8;
  const bool korean =
      to_utf8(line, "CP949") || (cut && to_utf8(line.substr(0, evidence_size - 1), "CP949"));
  return korean ? Encoding::cp949 : Encoding::utf8;
}

Character Cursor::character_at(std::size_t ahead) {
  if (ready() <= ahead && !fill()) return {end, 0};
  const auto lead = static_cast<unsigned char>(at_[ahead]);
  if (lead < 0x80) return {lead, 1};
  if (encoding_ == Encoding::undecided) encoding_ = guess_encoding();
  const std::size_t size = encoding_ == Encoding::cp949 || lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  while (ready() < ahead + size && fill()) continue;
  const std::string_view sequence = bytes().substr(ahead, size);
  if (encoding_ == Encoding::utf8) return decode(sequence);
  const auto character = to_utf8(sequence, "CP949");
  return character ? Character{decode(*character).code, sequence.size()}
                   : Character{replacement_character, 1};
}

void Cursor::advance() {
  const char byte = *at_;
  if (byte == '\r' || byte == '\n') {
    if (byte == '\r' || offset() != after_last_cr_) ++line_;
    column_ = 1;
    ++at_;
    if (byte == '\r') after_last_cr_ = offset();
  } else if (static_cast<unsigned char>(byte) < 0x80) {
    skip(1);
  } else {
    const Character character = character_at(0);
    at_ += character.bytes;
    if (character.code != 0xFEFF) ++column_;  // editors do not count a byte order mark
  }
}

void Cursor::skip_lines(std::size_t count, std::uint64_t lines) {
  if (lines == 0) return;
  at_ += count;
  line_ += lines;
  column_ = 1;
}

Excerpt Cursor::excerpt(const Position& position) const {
  if (position.offset < dropped_) return {};
  const std::string_view all(buffer_.get(), end_);
  const std::size_t at = position.offset - dropped_;
  std::string_view before = all.substr(0, at);
  before.remove_prefix(before.find_last_of("\r\n") + 1);
  const std::string_view after = all.substr(at, all.find_first_of("\r\n", at) - at);

  const auto characters = [&](std::string_view bytes) {
    const auto korean = encoding_ == Encoding::cp949 ? to_utf8(bytes, "CP949") : std::nullopt;
    return decode_all(korean ? *korean : bytes);
  };
  const std::u32string left = characters(before);
  const std::u32string right = characters(after);
  return {left.size() > excerpt_side ? "…" + shown(left.substr(left.size() - excerpt_side))
                                     : shown(left),
          shown(right.substr(0, excerpt_side)) + (right.size() > excerpt_side ? "…" : "")};
}

}  // namespace puri
