#pragma once

#include "problems/pack/made_cases.hpp"

namespace puri {

/// A mistake for each rejected solution, whose model is that very program. The probes are the
/// problem's small made cases. Those and the programs must outlive the result.
KnownMistakes mistakes_of(const PackPrograms& programs, const MadeCases& made,
                          const RunContext& context);

}  // namespace puri
