#pragma once

#include "base/finding.hpp"
#include "hunt/watcher.hpp"

namespace puri::hunt {

/// A note, if numbers that are aimed at a hash table of its standard library slow the program down.
/// It is no verdict: the same source passes on most judges, whose tests have no such numbers.
Findings notes_on_collisions(const Problem& problem, const Watcher& program,
                             const RunContext& context);

}  // namespace puri::hunt
