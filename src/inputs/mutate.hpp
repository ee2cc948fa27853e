#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "inputs/structure.hpp"

namespace puri::inputs {

/// The input with a small change at random: a value replaced, copied or swapped, or a list made
/// longer or shorter. Nothing if the result is known not to be valid.
std::optional<std::string> mutate(const Structure& structure, std::uint64_t seed);

}  // namespace puri::inputs
