#pragma once

#include <vector>

#include "problems/lesson/technique.hpp"
#include "problems/lesson/tracks.hpp"
#include "problems/problem.hpp"

namespace puri {

struct ProblemList {
  std::vector<ProblemInfo> problems;
  /// They may name problems that are not in the list.
  std::vector<lesson::Track> tracks;
  /// All of them, or the one that a search names.
  lesson::Techniques techniques;
};

}  // namespace puri
