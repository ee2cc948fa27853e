#pragma once

#include "pack/references.hpp"

namespace puri {

/// Checks the answer to a case that the pack supplied. See `Problem::verify_own`.
Response verify_own_case(const PackPrograms& programs, const References& references,
                         const Case& test, bool has_stored_answer, const RunContext& context);

/// Checks the answer to a case that the pack did not supply, and that its references may never
/// have met. See `Problem::verify_answer`.
Response verify_reference(const PackPrograms& programs, const References& references,
                          const Case& test, const RunContext& context);

/// Checks a case that puri made. A validator may allow more than the statement does, and the
/// references are the only witnesses of that. See `Problem::verify_made`.
Response verify_made_case(const PackPrograms& programs, const References& references,
                          const Case& test, Charge charge, const RunContext& context);

/// The note about a made case on which a reference failed. Nothing if it did not.
std::optional<Caveat> failure_on_made_case(const fs::path& file, const Execution& run);

}  // namespace puri
