#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

#include "inputs/values/rule.hpp"

// From a policy to a number. Characters are drawn in the same way, as indexes into an alphabet.
namespace puri::inputs {

/// Random bits that depend only on the two numbers, so that one draw does not disturb the next.
inline std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  std::uint64_t bits = a * 0xD1342543DE82EF95 + (b + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31U);
}

/// Both ends are included. Its arithmetic is unsigned, since it may span all 64 bits.
struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  [[nodiscard]] std::uint64_t width() const {
    return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  }
  [[nodiscard]] std::uint64_t size() const { return std::max(width(), width() + 1); }
  /// It goes round past the high end.
  [[nodiscard]] std::int64_t at(std::uint64_t steps) const {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + steps % size());
  }
  [[nodiscard]] std::int64_t clamp(std::int64_t value) const {
    return std::clamp(value, low, high);
  }
};

/// The part of the bounds that a rule's reach leaves.
Range within_reach(Range bounds, std::int64_t reach);

/// Where a value stands, and its share of chance.
struct Position {
  /// Its own, and one for all the values of its site.
  std::uint64_t luck = 0;
  std::uint64_t shared_luck = 0;
  /// Among the values of its list, of which there are likely to be at most `count`.
  std::int64_t index = 0;
  std::int64_t count = 1;
  std::int64_t row = 0;
  std::int64_t column = 0;
  /// Of its grid, or 0 if that is not known yet.
  std::int64_t width = 0;
  std::int64_t height = 0;
  /// The last value of the rule's other site.
  std::int64_t other = 0;
};

/// What the earlier values of one list have used up.
struct Memory {
  std::unordered_map<std::uint64_t, std::uint64_t> swapped;
  std::unordered_set<std::uint64_t> pairs;
  std::uint64_t next_pair = 0;
  /// The other end of the last edge.
  std::int64_t partner = 0;
  std::uint32_t placed = 0;
};

/// For `edge_end`, `position.other` is the partner that `edge_start` chose. The policies that take
/// their values from a list are the caller's to follow, and count as random here.
std::int64_t draw(const Rule& rule, Range range, const Position& position, Memory& memory);

}  // namespace puri::inputs
