#pragma once

#include <optional>

#include "judge/diagnosis.hpp"

// The mistakes that any problem can have, which show in how a program fails.
namespace puri {

/// Whether giving the program its case as the file that it opens changes how it ends.
std::optional<Diagnosis> reads_local_file(const Runner& runner, const SourceFile& source,
                                          const Trial& counterexample);

/// Prints one thing whatever it is given, or the answer amid other things.
std::optional<Diagnosis> output_habit(const Task& task, Evidence& evidence,
                                      const Trial& counterexample);

/// Recursion that is too deep, or one of the task's own mistakes that has symptoms.
std::optional<Diagnosis> match_symptoms(const Task& task, const Evidence& evidence,
                                        const Trial& counterexample, const Crash& finding);

}  // namespace puri
