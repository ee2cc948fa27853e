#pragma once

#include "problems/pack/files.hpp"
#include "program/toolbox.hpp"

namespace puri {

/// A built-in problem that also has the cases of a pack's copy of it, after its own. Only their
/// inputs are taken, so no fault of the pack's can change a verdict. The toolbox must outlive it.
std::shared_ptr<const Problem> with_cases_of(const std::shared_ptr<const Problem>& problem,
                                             const Toolbox& toolbox, ProblemFiles lender);

/// The same problem, which says why it has no borrowed cases.
std::shared_ptr<const Problem> with_caveats(const Problem& problem, const Caveats& why);

}  // namespace puri
