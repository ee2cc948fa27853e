#pragma once

#include <memory>

#include "pack/crew.hpp"

namespace puri {

/// With LF alone, nothing at the ends of lines, and one line end at the end.
std::string tidied(std::string_view input);

/// The samples, the other fixed cases, the generators' cases for seeds from 1, then the single
/// generators', which are usually the largest.
Task task_of(const std::shared_ptr<Crew>& crew);

/// Checks the problem itself: references agree, cases are valid, rejected solutions fail. Returns
/// what is wrong with it.
std::vector<Text> check_problem(const Workshop& workshop, const PackProblem& problem);

}  // namespace puri
