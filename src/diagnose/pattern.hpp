#pragma once

#include <vector>

#include "problems/mistake.hpp"

namespace puri {

struct Observation {
  /// The same features, in the same order, for every case.
  std::vector<InputFeature> features;
  std::string answer;
  bool failed;
};

/// What every failing case has and the passing ones lack; empty if chance could explain it.
Text find_pattern(const std::vector<Observation>& observations);

}  // namespace puri
