#pragma once

#include "base/finding.hpp"
#include "judge/judge.hpp"

// A C or C++ program can be accepted in spite of a fault that the language leaves undefined.
namespace puri {

/// The first fault that the checked build shows on a few of the cases that passed, from the
/// smallest to the largest. It gives up on runs that are slow. Throws Stopped.
Findings check_luck(const Tester& tester, const Examination& examination);

}  // namespace puri
