#pragma once

#include "problems/pack/programs.hpp"

namespace puri {

/// Ok if the problem has a validator that builds, or else a format.
Response has_validator(const PackPrograms& programs, const RunContext& context);

/// Rejected with the validator's complaint, or broken if there is no validator that can answer.
Response validate_input(const PackPrograms& programs, const std::string& input,
                        const RunContext& context);

/// The same, but a problem with no validator that builds takes any input.
Response validate_if_able(const PackPrograms& programs, const std::string& input,
                          const RunContext& context);

/// The same, and it forgives stray whitespace as the format's own runner does, by removing it.
Reply<std::string> admit(const PackPrograms& programs, std::string input,
                         const RunContext& context);

}  // namespace puri
