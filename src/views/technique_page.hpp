#pragma once

#include "problems/lesson/technique.hpp"
#include "problems/problem.hpp"

namespace puri {

struct TechniquePage {
  const lesson::Technique* technique = nullptr;
  /// Those of its problems that can be opened.
  std::vector<ProblemInfo> problems;
  /// The one after it in teaching order. It may be null.
  const lesson::Technique* next = nullptr;
};

}  // namespace puri
