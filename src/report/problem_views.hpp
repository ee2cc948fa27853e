#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"
#include "render/terminal.hpp"

namespace puri {

/// "1080 Matrix", safe to print.
Text heading_of(const ProblemInfo& problem);

std::string statement_text(const ProblemInfo& problem, const doc::Statement& statement,
                           const Terminal& terminal);

/// Those that have names come first, in a table of their own.
std::string problem_list_text(const std::vector<ProblemInfo>& problems, const Terminal& terminal);
/// The document of `list --json`, on one line.
std::string problem_list_json(const std::vector<ProblemInfo>& problems, Locale locale);

}  // namespace puri
