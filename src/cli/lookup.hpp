#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace puri {

/// These throw UsageError, with the nearest names, for an unknown problem.
Engine engine_named(const std::string& name);
Problem problem_named(const std::string& name);

[[noreturn]] void refuse_unknown_problem(const std::string& name);

/// "1080 Matrix".
Text heading_of(const Problem& problem);

}  // namespace puri
