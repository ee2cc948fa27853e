#pragma once

#include <vector>

#include "problem/task.hpp"

namespace puri {

struct Observation {
  /// The same measures, in the same order, for every case.
  std::vector<Measure> measures;
  std::string answer;
  bool failed;
};

/// What every failing case has and the passing ones lack; empty if chance could explain it.
Text find_pattern(const std::vector<Observation>& observations);

}  // namespace puri
