#pragma once

#include <optional>
#include <string>

#include "inputs/structure.hpp"
#include "inputs/validator/survey.hpp"

namespace puri::inputs {

/// Who turns a draft back into text.
enum class Writer {
  /// It gives only valid inputs, and takes a run for each.
  grammar,
  /// The old input's spaces and lines are kept. That is quick, and the result may not be valid.
  old_spacing,
};

/// From what the grammar reads in the input. Nothing if that is not valid, or is too large.
std::optional<Structure> structure_by_reads(const Grammar& grammar, const Survey& survey,
                                            const std::string& input,
                                            Writer writer = Writer::grammar);

}  // namespace puri::inputs
