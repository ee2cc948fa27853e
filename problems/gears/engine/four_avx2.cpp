// Parses and applies up to 16 moves from each 64 bytes, with no branch on their contents.
// `take_clean_moves` is the plain version.

#include "gears/engine/four.hpp"

#ifdef __x86_64__
#include <immintrin.h>

#include <bit>

namespace puri::gears {
namespace {

struct Block {
  __m256i low;
  __m256i high;
};

// Bit i is the top bit of byte i.
[[gnu::target("avx2")]] std::uint64_t top_bits(__m256i low, __m256i high) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(low)) |
         static_cast<std::uint64_t>(_mm256_movemask_epi8(high)) << 32U;
}

[[gnu::target("avx2")]] std::uint64_t places_of(const Block& block, char character) {
  const __m256i wanted = _mm256_set1_epi8(character);
  return top_bits(_mm256_cmpeq_epi8(block.low, wanted), _mm256_cmpeq_epi8(block.high, wanted));
}

}  // namespace

[[gnu::target("avx2,bmi,bmi2,popcnt")]] Taken FourGears::take_avx2(std::string_view bytes,
                                                                   std::int64_t most) {
  constexpr std::uint64_t nibbles = 0x1111111111111111;
  const State* const table = table_.data();
  std::size_t state = state_;
  Taken taken;
  while (taken.bytes + 64 <= bytes.size() && taken.lines + 16 <= most) {
    const auto* at = reinterpret_cast<const __m256i*>(&bytes[taken.bytes]);
    const Block block{_mm256_loadu_si256(at), _mm256_loadu_si256(at + 1)};
    const std::uint64_t line_ends = places_of(block, '\n');
    if (line_ends == 0) break;
    const int length = 64 - std::countl_zero(line_ends);

    // From the start of every whole line at once, step over the gear, the space, a minus if there
    // is one, the 1, and a CR if there is one. Each must then stand at a line end.
    const std::uint64_t starts = _bzhi_u64(line_ends << 1U | 1U, length);
    const std::uint64_t minus = starts << 2U & places_of(block, '-');
    const std::uint64_t ones = (starts << 2U) + minus;
    const std::uint64_t ends = (ones << 1U) + (ones << 1U & places_of(block, '\r'));
    const std::uint64_t one = places_of(block, '1');
    const std::uint64_t two = places_of(block, '2');
    const std::uint64_t three = places_of(block, '3');
    const std::uint64_t four = places_of(block, '4');
    const std::uint64_t misplaced = (starts & ~(one | two | three | four)) |
                                    (starts << 1U & ~places_of(block, ' ')) | (ones & ~one);
    if (misplaced != 0 || ends != line_ends) break;

    // One nibble for each line, holding the code that `turn` would work out.
    std::uint64_t codes = _pdep_u64(_pext_u64(minus >> 2U, starts), nibbles) |
                          _pdep_u64(_pext_u64(two | four, starts), nibbles << 1U) |
                          _pdep_u64(_pext_u64(three | four, starts), nibbles << 2U);
    const int count = std::popcount(starts);
    for (int i = 0; i < count; ++i, codes >>= 4U) {
      // The column does not depend on the state, so only the load is in the chain from move to
      // move.
      const State* column = table + (codes & 7U);
      asm("" : "+r"(column));
      state = column[state];
    }
    taken.bytes += length;
    taken.lines += count;
  }
  state_ = static_cast<State>(state);
  return taken;
}

}  // namespace puri::gears
#endif
