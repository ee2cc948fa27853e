#pragma once

#include "problems/pack/programs.hpp"

// A collection may have filed a reference under the wrong problem. With no second reference and no
// stored answer, only its own behaviour can show that.
namespace puri {

/// Whether nothing else in the problem bears out its reference.
bool has_lone_reference(const ProblemFiles& files);

/// Whether its first reference came with a pack, and was not chosen by the user.
bool has_packs_reference(const ProblemFiles& files);

/// What suggests that the lone reference solves another problem, given some small cases with its
/// answers. Empty if nothing does.
Text sign_of_wrong_reference(const PackPrograms& programs, std::vector<Case> cases,
                             const RunContext& context);

}  // namespace puri
