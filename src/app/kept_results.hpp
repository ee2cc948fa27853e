#pragma once

#include "app/pipeline.hpp"

// Results that the cache keeps from one command to the next. Each function gives what `make` gave
// under the same conditions, if that was whole.
namespace puri {

/// All that the judgement of a source depends on.
Words conditions_of(const Problem& problem, const SourceFile& source, const JudgeOptions& options);

/// It has no repair, trace or figures.
Report kept_report(const Cache& cache, const Words& conditions, const Stop& stop,
                   const std::function<Report()>& make);

/// A learner asks for the line, the trace and the fix in turn, and all three need the same search.
Sequel<Repair> kept_repair(const Cache& cache, const Words& conditions, const Stop& stop,
                           const std::function<Sequel<Repair>()>& make);

}  // namespace puri
