#pragma once

#include <optional>

#include "base/finding.hpp"
#include "judge/evidence.hpp"

namespace puri {

struct ModelMatch {
  /// The mistake, and a hint if it leaves some failures unexplained. Empty if none can be named.
  Findings findings;
  /// Where the model that the program agrees with leaves the right method.
  std::optional<Divergence> divergence;
};

/// The one known mistake whose model agrees with the program on every probe. Failing that, the one
/// that accounts for the counterexample and for every case that it would get wrong.
ModelMatch match_model(const Tester& tester, Evidence& evidence, const Trial& failure);

}  // namespace puri
