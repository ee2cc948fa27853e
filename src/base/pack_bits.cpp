#include "base/pack_bits.hpp"

#include <bit>
#include <cstring>

#include "base/simd.hpp"

namespace puri {

static_assert(std::endian::native == std::endian::little);

std::size_t pack_bits(std::string_view text, std::uint64_t* words) {
#ifdef __x86_64__
  if (uses_avx2()) return pack_bits_avx2(text, words);
#endif
  constexpr std::uint64_t ones = 0x0101010101010101;
  // Multiplying by this moves the low bit of byte i to bit 56 + i.
  constexpr std::uint64_t gather = 0x0102040810204080;
  std::size_t count = 0;
  for (; text.size() >= 64; text.remove_prefix(64)) {
    std::uint64_t word = 0;
    std::uint64_t seen = 0;
    for (std::size_t i = 0; i < 64; i += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, text.data() + i, 8);
      eight ^= '0' * ones;
      seen |= eight;
      word |= (eight * gather >> 56U) << i;
    }
    if ((seen & ~ones) != 0) break;
    words[count++] = word;
  }
  return count;
}

}  // namespace puri
