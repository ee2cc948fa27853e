#pragma once

#include "base/finding.hpp"
#include "judge/trial.hpp"
#include "problems/compare.hpp"
#include "program/source_file.hpp"

// What one failing run shows by itself.
namespace puri {

/// The run's crash, with the line that the sanitizers give where the runtime gave none.
Crash located_crash(const Trial& failure, const Crash& checked);

/// Only a wrong answer has one.
std::optional<Difference> difference_in(const Problem& problem, const Trial& failure);

Findings hints_on(const SourceFile& source, const Trial& failure, const Crash& checked);

}  // namespace puri
