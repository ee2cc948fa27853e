#pragma once

#include "problems/lesson/entry.hpp"
#include "problems/lesson/explanation.hpp"

// Figures that are written out as text, and not worked out from a run. docs/write-a-problem.md
// gives the notation.
namespace puri::lesson {

/// A page's `steps`, with their figures. The page's `now` and `near` say what those looks mean.
/// Throws UsageError, which gives the line.
std::vector<doc::Step> sketched_steps(const Entry& page);

}  // namespace puri::lesson
