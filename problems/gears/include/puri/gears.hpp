#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

/// BOJ 14891 톱니바퀴. Every function throws std::invalid_argument if a constraint is broken.
namespace puri::gears {

/// Bit i is tooth i, counted clockwise from 12 o'clock. A set bit is a south pole.
using Gear = std::uint8_t;

struct Move {
  /// Counts from 1.
  std::size_t gear;
  /// 1 for clockwise, -1 for anticlockwise.
  int direction;
};

/// A gear as the input writes it, such as "10101111".
///
/// Constraints: eight characters, each '0' or '1'. Complexity: O(1).
[[nodiscard]] Gear parse_gear(std::string_view teeth);

/// A row of T gears after K moves.
///
/// Constraints: 1 ≤ T ≤ 10^7, and each move has a gear from 1 to T and a direction of 1 or -1.
/// Complexity: O(T + K log T) time, O(T) memory.
[[nodiscard]] std::vector<Gear> turn(std::span<const Gear> gears, std::span<const Move> moves);

/// After the moves, the sum of 1, 2, 4 and 8 for each gear with south at 12 o'clock.
///
/// Constraints: as for `turn`. Complexity: O(K) time, O(1) memory.
[[nodiscard]] int score(const std::array<Gear, 4>& gears, std::span<const Move> moves);

}  // namespace puri::gears
