#pragma once

#include <cstdint>
#include <random>
#include <string>

namespace puri {

/// Seeded choices that are the same on every platform: the standard fixes the output of
/// mt19937_64, but not that of its distributions.
///
/// The order in which C++ evaluates arguments is not fixed either, so draw once a statement.
class Random {
 public:
  explicit Random(std::uint64_t seed) : bits_(seed) {}

  /// From `low` to `high`, both included. The modulo's bias is far too small to matter here.
  template <class Integer>
  Integer between(Integer low, Integer high) {
    return low + static_cast<Integer>(bits_() % (static_cast<std::uint64_t>(high - low) + 1));
  }
  /// From 0 to `count` - 1.
  std::size_t below(std::size_t count) { return bits_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  int sign() { return one_in(2) ? 1 : -1; }

  /// `count` characters, each '0' or '1'.
  std::string binary(std::size_t count) {
    std::string digits(count, '0');
    for (char& digit : digits) digit = one_in(2) ? '1' : '0';
    return digits;
  }

 private:
  std::mt19937_64 bits_;
};

}  // namespace puri
