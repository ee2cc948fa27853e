#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

/// BOJ 1080 행렬.
namespace puri::matrix {

/// The fewest flips of 3×3 windows that turn `a` into `b`, or nothing if none do.
///
/// Constraints: both have N rows of M characters, each '0' or '1', with 1 ≤ N, M ≤ 10^6 and
/// N·M ≤ 4·10^9; otherwise it throws std::invalid_argument.
/// Complexity: O(N·M) time, O(M) memory.
[[nodiscard]] std::optional<std::uint64_t> fewest_flips(std::span<const std::string> a,
                                                        std::span<const std::string> b);

}  // namespace puri::matrix
