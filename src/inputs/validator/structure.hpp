#pragma once

#include <optional>
#include <string>

#include "inputs/structure.hpp"
#include "inputs/validator/survey.hpp"

namespace puri::inputs {

/// From what the grammar reads in the input. Nothing if that is not valid, or is too large.
std::optional<Structure> structure_by_reads(const Grammar& grammar, const Survey& survey,
                                            const std::string& input);

}  // namespace puri::inputs
