#pragma once

#include <cstdint>
#include <string_view>

namespace puri {

/// Packs leading blocks of 64 characters that are all '0' or '1' into one word each, the first
/// character in the lowest bit. Returns the number of words; `words` has room for every block.
std::size_t pack_bits(std::string_view text, std::uint64_t* words);

/// The vector version, which `pack_bits` calls where it can.
std::size_t pack_bits_avx2(std::string_view text, std::uint64_t* words);

}  // namespace puri
