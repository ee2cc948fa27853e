#pragma once

#include <string>
#include <vector>

#include "inputs/structure.hpp"

namespace puri::inputs {

struct Simpler {
  /// These take items out of lists, and lower whole fields.
  std::vector<Candidate> bold;
  /// These change one value.
  std::vector<Candidate> fine;
  /// These also change a number that may depend on a list, such as a sum that is sought.
  std::vector<Candidate> coupled;
};

/// The candidates for the input that has this structure.
Simpler simplify(Structure structure, const std::string& input);

/// One list after another.
std::vector<Candidate> in_turn(std::vector<std::vector<Candidate>> lists);

}  // namespace puri::inputs
