#pragma once

#include "problems/pack/references.hpp"

namespace puri {

// Each of these is broken if it finds another answer or none, and rejected if there is only a
// reason to distrust this one.

/// Checks the answer to a case that the pack supplied, where it takes more to raise a doubt.
Response verify_own_case(const PackPrograms& programs, const References& references,
                         const Case& test, const RunContext& context);

/// Checks the answer to a case that the pack did not supply, and that its references may never
/// have met.
Response verify_reference(const PackPrograms& programs, const References& references,
                          const Case& test, const RunContext& context);

/// Checks a case that puri made. A validator may allow more than the statement does, and the
/// references are the only witnesses of that.
Response verify_made_case(const PackPrograms& programs, const References& references,
                          const Case& test, Charge::Kind charge, const RunContext& context);

/// Checks that a reference's answer has no value such as null.
Response verify_values(const PackPrograms& programs, std::string_view input,
                       std::string_view answer, const RunContext& context);

/// Checks that the case holds at least one test.
Response verify_not_empty(const PackPrograms& programs, const Case& test);

/// Checks that a reference ended well on a made case.
Response failure_on_made_case(const fs::path& file, const Execution& run);

/// Whether one of the first few references sides with an output.
bool is_some_references_answer(const PackPrograms& programs, const References& references,
                               const std::string& input, const std::string& output,
                               const RunContext& context);

}  // namespace puri
