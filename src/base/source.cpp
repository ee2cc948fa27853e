#include "base/source.hpp"

#include <array>

#include "base/unicode.hpp"

namespace puri {
namespace {

struct Utf16Decoder {
  std::string raw;
  Source source;
  bool big_endian;
  std::string decoded;

  std::size_t operator()(std::span<char> space) {
    for (decode_whole_characters(); decoded.empty(); decode_whole_characters()) {
      if (read_more()) continue;
      if (raw.empty()) return 0;
      raw.clear();
      decoded = encode(replacement_character);
    }
    const std::size_t count = decoded.copy(space.data(), space.size());
    decoded.erase(0, count);
    return count;
  }

  bool read_more() {
    std::array<char, 16384> chunk;
    const std::size_t count = source.read(chunk);
    raw.append(chunk.data(), count);
    return count != 0;
  }

  [[nodiscard]] char32_t unit_at(std::size_t at) const {
    const auto first = static_cast<unsigned char>(raw[at]);
    const auto second = static_cast<unsigned char>(raw[at + 1]);
    return big_endian ? first << 8U | second : second << 8U | first;
  }

  void decode_whole_characters() {
    std::size_t at = 0;
    for (; at + 2 <= raw.size(); at += 2) {
      char32_t code = unit_at(at);
      if (code >> 10U == 0x36) {  // the first half of a surrogate pair
        if (at + 4 > raw.size()) break;
        if (unit_at(at + 2) >> 10U == 0x37) {
          at += 2;
          code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
        }
      }
      const bool lone_half = code >= 0xD800 && code <= 0xDFFF;
      decoded += encode(lone_half ? replacement_character : code);
    }
    raw.erase(0, at);
  }
};

}  // namespace

Source source_of(std::string_view text) {
  return {[text](std::span<char> space) mutable {
    const std::size_t count = text.copy(space.data(), space.size());
    text.remove_prefix(count);
    return count;
  }};
}

Source from_utf16(std::string start, Source rest, bool big_endian) {
  return {Utf16Decoder{std::move(start), std::move(rest), big_endian}};
}

}  // namespace puri
