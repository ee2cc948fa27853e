#pragma once

#include <string>
#include <vector>

#include "judge/trial.hpp"

namespace puri::departure {

struct Example {
  std::string input;
  bool passes = false;
};

/// A few small inputs from which to learn how the program keeps its state. Those that it passes
/// come first.
std::vector<Example> examples_for(const Tester& tester, const Case& counterexample);

}  // namespace puri::departure
