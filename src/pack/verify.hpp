#pragma once

#include "pack/references.hpp"

namespace puri {

/// Checks the answer to a case that the pack did not supply, and that its references may never
/// have met. See `Problem::verify_answer`.
Response verify_reference(const PackPrograms& programs, const References& references,
                          const Case& test, const RunContext& context);

}  // namespace puri
