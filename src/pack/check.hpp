#pragma once

#include "pack/problem.hpp"
#include "program/workshop.hpp"

namespace puri {

/// Checks the problem itself: references agree, cases are valid, rejected solutions fail. Returns
/// what is wrong with it.
std::vector<Text> check_problem(const Workshop& workshop, const PackProblem& problem);

}  // namespace puri
