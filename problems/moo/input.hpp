#pragma once

#include <cstdint>
#include <string>

#include "problems/definition.hpp"

namespace puri::moo {

/// |S(k)|, for k from -1 (nothing) to 59.
constexpr std::int64_t length_of(int k) { return (std::int64_t{1} << (k + 3)) - k - 5; }

/// The first k for which S(k) holds position n.
constexpr int level_of(std::int64_t n) {
  int k = 0;
  while (length_of(k) < n) ++k;
  return k;
}

/// Where the j-th m stands, counting j from 0.
std::int64_t position_of_m(std::int64_t j);

inline std::string format(std::int64_t n) { return std::to_string(n) + "\n"; }
std::string generate(Random& random, Size size);

}  // namespace puri::moo
