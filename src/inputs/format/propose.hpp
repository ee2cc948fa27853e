#pragma once

#include <optional>

#include "base/strings.hpp"

namespace puri {

/// A format that the inputs have, with round bounds that are only guesses. Nothing if none is
/// found. With `parameters`, each input is the JSON array of a function's arguments.
std::optional<std::string> propose_format(const Words& inputs,
                                          const std::optional<Words>& parameters = std::nullopt);

}  // namespace puri
