#pragma once

#include <span>

#include "base/finding.hpp"
#include "judge/trial.hpp"

// Faults that an inspection or a crash shows, and their names.
namespace puri {

/// The first fault that an inspection of the same case finds, and that can be blamed for the
/// failure. It may be no crash. `passed` shows what the program also does when it is right.
Crash find_fault(const Tester& tester, const Trial& failure, std::span<const Trial> passed);

/// A fault from an inspection, in the reader's language. Nothing for one without a line, for a bare
/// signal, and for recursion.
std::optional<Finding> name_fault(const Crash& fault);

/// An index or a number that the runtime itself refused. `fault` may have the line.
std::optional<Finding> name_crash(const Language& language, const Execution& run,
                                  const Crash& fault);

/// `recursion-depth`, if the run or its inspection overflowed the stack.
std::optional<Finding> name_recursion(const Execution& run, const Crash& fault);

}  // namespace puri
