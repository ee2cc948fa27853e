#pragma once

#include <vector>

#include "problems/lesson/tracks.hpp"
#include "problems/problem.hpp"

namespace puri {

struct ProblemList {
  std::vector<ProblemInfo> problems;
  /// They may name problems that are not in the list.
  std::vector<lesson::Track> tracks;
};

}  // namespace puri
