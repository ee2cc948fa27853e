#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/text.hpp"
#include "inputs/structure.hpp"

namespace puri::inputs {

/// A family of inputs that is known to make some method slow. It gives its shape to an ordinary
/// input, whose sizes stay as they are.
struct Family {
  /// What is special about its inputs.
  Text (*description)();
  /// False if the input has nothing of the kind. The draft need not come out valid.
  std::function<bool(Draft&)> apply;
};

const std::vector<Family>& worst_families();

/// The seed that stands for the family of that index, in `InputSpace::scaled` and in a `Case`.
inline constexpr std::uint64_t first_family_seed = std::uint64_t{1} << 62U;
/// Null for an ordinary seed.
const Family* family_of(std::uint64_t seed);

// Each of these has a file of its name.
std::vector<Family> graph_families();
std::vector<Family> grid_families();
std::vector<Family> sequence_families();

/// Fewer items than this show no shape.
inline constexpr std::size_t least_shaped = 8;

}  // namespace puri::inputs
