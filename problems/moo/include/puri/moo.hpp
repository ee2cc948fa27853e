#pragma once

#include <cstdint>
#include <string_view>

/// BOJ 5904 Moo 게임. Both functions throw std::invalid_argument if a constraint is broken.
namespace puri::moo {

/// The n-th letter of the sequence, 'm' or 'o'.
///
/// Constraints: n ≥ 1. Complexity: O(log n).
[[nodiscard]] char letter(std::uint64_t n);

/// The same for an n of D decimal digits.
///
/// Constraints: digits alone, D ≤ 10^6 and n ≥ 1.
/// Complexity: O(D) after GMP's conversion to binary, which is nearly linear.
[[nodiscard]] char letter(std::string_view n);

}  // namespace puri::moo
