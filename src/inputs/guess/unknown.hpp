#pragma once

#include "inputs/guess/shrink.hpp"

namespace puri {

/// Candidates for an input whose format is not known. Many are not valid, so a validator must
/// guard them.
std::vector<Candidate> simplify_unknown(const std::string& input);

}  // namespace puri
