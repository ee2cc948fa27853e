#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "inputs/structure.hpp"

namespace puri::inputs {

/// Values that mean something to a program, and so are worth a try in its input.
struct Constants {
  /// In rising order.
  std::vector<std::int64_t> numbers;
  Words words;
};

/// The input with a few changes at random, to a value, to a whole field or to the length of a list.
/// Nothing if the result is known not to be valid.
std::optional<std::string> mutate(const Structure& structure, std::uint64_t seed,
                                  const Constants& constants = {});

}  // namespace puri::inputs
