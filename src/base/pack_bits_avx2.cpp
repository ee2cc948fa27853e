// pack_bits.cpp has the plain version. A character is '0' or '1' exactly when it has no bit but
// the lowest that differs from '0', and that lowest bit is its value.

#include "base/pack_bits.hpp"

#ifdef __x86_64__
#include <immintrin.h>

namespace puri {

[[gnu::target("avx2")]] std::size_t pack_bits_avx2(std::string_view text, std::uint64_t* words) {
  const __m256i zero = _mm256_set1_epi8('0');
  std::size_t count = 0;
  for (; text.size() >= 64; text.remove_prefix(64)) {
    const auto* block = reinterpret_cast<const __m256i*>(text.data());
    const __m256i low = _mm256_xor_si256(_mm256_loadu_si256(block), zero);
    const __m256i high = _mm256_xor_si256(_mm256_loadu_si256(block + 1), zero);
    if (_mm256_testz_si256(_mm256_or_si256(low, high), _mm256_set1_epi8(~1)) == 0) break;
    const std::uint32_t first = _mm256_movemask_epi8(_mm256_slli_epi16(low, 7));
    const std::uint32_t second = _mm256_movemask_epi8(_mm256_slli_epi16(high, 7));
    words[count++] = first | std::uint64_t{second} << 32U;
  }
  return count;
}

}  // namespace puri
#endif
