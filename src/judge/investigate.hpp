#pragma once

#include "judge/judge.hpp"

namespace puri {

/// Shrinks the judgement's counterexample, then names the mistake or else finds a pattern. If the
/// workshop stops, the judgement keeps what has been found.
void investigate(const Runner& runner, const SourceFile& source, std::vector<Trial> passed,
                 Judgement& judgement);

}  // namespace puri
