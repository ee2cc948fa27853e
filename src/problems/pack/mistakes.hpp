#pragma once

#include "problems/pack/made_cases.hpp"

namespace puri {

/// A mistake for each rejected solution, whose model is that very program. The probes are the
/// problem's small made cases. The first three must outlive the result.
KnownMistakes mistakes_of(const PackPrograms& programs, const StoredCases& stored,
                          const MadeCases& made, const RunContext& context);

}  // namespace puri
