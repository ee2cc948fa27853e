#pragma once

#include <optional>

#include "judge/evidence.hpp"
#include "problem/mistake.hpp"

namespace puri {

struct Diagnosis {
  std::string id;
  Text text;
  /// Where the model that the program agrees with leaves the right method.
  std::optional<Parting> parting;
};

/// The one known mistake whose model agrees with the program on every probe, if there is one.
std::optional<Diagnosis> match_model(const Task& task, Evidence& evidence,
                                     const Trial& counterexample);

}  // namespace puri
