#pragma once

#include <puri/gears.hpp>

/// BOJ 15662 톱니바퀴 (2).
namespace puri::gears2 {

using gears::Gear;
using gears::Move;

/// How many of T gears have south at 12 o'clock after K moves.
///
/// Constraints: 1 ≤ T ≤ 10^7, and each move has a gear from 1 to T and a direction of 1 or -1;
/// otherwise it throws std::invalid_argument. Complexity: O(T + K log T) time, O(T) memory.
[[nodiscard]] std::size_t count_south(std::span<const Gear> gears, std::span<const Move> moves);

}  // namespace puri::gears2
