#include "moo/input.hpp"

#include <bit>

#include "moo/engine/bounds.hpp"

namespace puri::moo {

std::int64_t position_of_m(std::int64_t j) {
  return 4 * j - std::popcount(static_cast<std::uint64_t>(j)) + 1;
}

std::string generate(Random& random, Size size) {
  const std::int64_t largest = size == Size::max ? official_positions.max : length_of(4);
  const std::int64_t n = random.between(size == Size::max ? largest / 2 : 1, largest);
  // Three letters in four are o; this evens the odds a little.
  return format(random.one_in(3) ? position_of_m((n - 1) / 4) : n);
}

}  // namespace puri::moo
