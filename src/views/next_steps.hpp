#pragma once

#include "views/report.hpp"

namespace puri {

struct NextStep {
  Text text;
  /// One that can be pasted into a shell, or empty.
  std::string command;
};

/// What the verdict means, and what to do about it. Every report has at least one.
std::vector<NextStep> next_steps(const Report& report);

}  // namespace puri
