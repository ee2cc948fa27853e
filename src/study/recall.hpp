#pragma once

#include "judge/judge.hpp"

namespace puri {

/// `judge`, unless the cache has the result for the same source, tools, cases and puri.
Judgement judge_or_recall(const Workshop& workshop, const Task& task, const SourceFile& source,
                          const JudgeOptions& options);

}  // namespace puri
