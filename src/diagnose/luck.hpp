#pragma once

#include "base/finding.hpp"
#include "judge/judge.hpp"

// A C or C++ program can be accepted in spite of a fault that the language leaves undefined.
namespace puri {

/// A few of the cases that passed, from the smallest to the largest.
std::vector<Case> cases_for_luck(const Examination& examination);

/// The first fault that the checked build shows on the cases, if any. It gives up on runs that are
/// slow. Throws Stopped.
Findings check_luck(const Tester& tester, const std::vector<Case>& cases);

}  // namespace puri
