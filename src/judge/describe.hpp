#pragma once

#include "judge/judge.hpp"

// What one failing run shows by itself.
namespace puri {

/// Runs a C or C++ counterexample under the sanitizers, for the line of a crash or for a hint.
/// Returns what they found.
Crash consult_sanitizer(const Runner& runner, const SourceFile& source, Judgement& judgement);

/// Words the crash and the hints that the counterexample gives by itself.
void describe_failure(const SourceFile& source, const Program& program, Judgement& judgement);

/// A compiler's or runtime's text, with the user's file name for that of puri's copy.
std::string in_users_terms(const std::string& text, const SourceFile& source,
                           const Program& program);

}  // namespace puri
