#pragma once

#include <string>
#include <vector>

#include "problems/problem.hpp"
#include "views/problem_list.hpp"
#include "views/terminal/terminal.hpp"

namespace puri {

/// "1080 Matrix", safe to print.
Text heading_of(const ProblemInfo& problem);

std::string statement_text(const ProblemInfo& problem, const doc::Statement& statement,
                           const Terminal& terminal);

/// What to try after a problem; nothing if there are none.
std::string next_problems_text(const std::vector<ProblemInfo>& problems, const Terminal& terminal);

/// Track by track, and then those that are in none.
std::string problem_list_text(const ProblemList& list, const Terminal& terminal);

}  // namespace puri
