#pragma once

#include <string>

#include "inputs/structure.hpp"

namespace puri::inputs {

/// For an input whose format is not known. Many of its drafts are not valid, so a validator must
/// guard them.
Structure guessed_structure(const std::string& input);

}  // namespace puri::inputs
