#include "matrix/engine/sweep.hpp"

#include <bit>

namespace puri::matrix {

Sweep::Sweep(std::size_t rows, std::size_t columns)
    : rows_left_(rows), columns_(columns), above_((columns + 63) / 64), two_above_(above_) {}

// The same code twice, chosen when the program loads: plain x86-64 has no popcount instruction.
#ifdef __x86_64__
[[gnu::target_clones("popcnt", "default")]]
#endif
static std::uint64_t
count_ones(const std::uint64_t* words, std::size_t count) {
  std::uint64_t ones = 0;
  for (std::size_t i = 0; i < count; ++i) ones += std::popcount(words[i]);
  return ones;
}

void Sweep::add_row(std::span<const std::uint64_t> difference) {
  if (!possible_) return;
  constexpr std::uint64_t every_third_bit = 0x9249249249249249;
  std::uint64_t last_word = 0;
  std::uint64_t last_quotient = 0;
  for (std::size_t i = 0; i < difference.size(); ++i) {
    // 1 / (1 + x + x²) = (1 + x) / (1 + x³), and dividing by 1 + x³ is a prefix xor of stride 3.
    std::uint64_t quotient = difference[i] ^ (difference[i] << 1U | last_word >> 63U);
    quotient ^= quotient << 3U;
    quotient ^= quotient << 6U;
    quotient ^= quotient << 12U;
    quotient ^= quotient << 24U;
    quotient ^= quotient << 48U;
    quotient ^= (last_quotient >> 61U) * every_third_bit;
    last_word = difference[i];
    last_quotient = quotient;
    two_above_[i] ^= quotient ^ above_[i];
  }
  std::swap(above_, two_above_);
  const std::uint64_t flips = count_ones(above_.data(), above_.size());
  flips_ += flips;

  // No window starts in the last two rows or the last two columns.
  const auto starts_at = [&](std::size_t column) {
    return column < columns_ && (above_[column / 64] >> (column % 64) & 1U) != 0;
  };
  const bool hangs_over = rows_left_-- <= 2 && flips != 0;
  possible_ = !hangs_over && !starts_at(columns_ - 1) && !starts_at(columns_ - 2);
}

std::optional<std::uint64_t> Sweep::flips() const {
  return possible_ ? std::optional(flips_) : std::nullopt;
}

}  // namespace puri::matrix
