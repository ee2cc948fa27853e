#pragma once

#include <optional>

#include "base/finding.hpp"
#include "judge/evidence.hpp"

namespace puri {

struct ModelMatch {
  Finding mistake;
  /// Where the model that the program agrees with leaves the right method.
  std::optional<Divergence> divergence;
};

/// The one known mistake whose model agrees with the program on every probe, if there is one.
std::optional<ModelMatch> match_model(const Tester& tester, Evidence& evidence,
                                      const Trial& failure);

}  // namespace puri
