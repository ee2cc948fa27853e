#pragma once

#include "inputs/validator/survey.hpp"
#include "inputs/guess/shrink.hpp"

namespace puri::inputs {

struct Simpler {
  /// These drop items with the counts that count them, and lower whole lists.
  std::vector<Candidate> bold;
  /// These also change a number that may depend on a list, such as a sum that is sought.
  std::vector<Candidate> coupled;
};

/// Candidates from what the grammar reads in a valid input, each within the bounds. None if the
/// input is too large for that. The survey must outlive them.
Simpler simplify_by_reads(const Grammar& grammar, const Survey& survey, const std::string& input);

}  // namespace puri::inputs
