#pragma once

#include <optional>

#include "judge/evidence.hpp"
#include "program/source_file.hpp"

// The mistakes that any problem can have, which show in how a program fails.
namespace puri {

/// The files that it uses in place of stdin and stdout, if allowing for them changes how it ends.
Findings uses_local_files(const Tester& tester, const SourceFile& source, const Trial& failure);

/// Prints one thing whatever it is given, or the answer amid other things.
Findings output_mistake(const Tester& tester, Evidence& evidence, const Trial& failure);

/// One of the problem's own mistakes that has symptoms.
std::optional<Finding> match_symptoms(const Tester& tester, const Evidence& evidence,
                                      const Trial& failure, const Crash& inspected);

}  // namespace puri
