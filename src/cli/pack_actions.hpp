#pragma once

#include "cli/command.hpp"
#include "pack/problem.hpp"

// What `show`, `solve`, `validate` and `gen` do for a pack's problem.
namespace puri {

Exit show_pack_problem(const Arguments& arguments, Console& console, const PackProblem& problem);
Exit solve_pack_problem(const Arguments& arguments, Console& console, const PackProblem& problem);
Exit validate_pack_problem(const Arguments& arguments, Console& console,
                           const PackProblem& problem);
Exit gen_pack_problem(const Arguments& arguments, Console& console, const PackProblem& problem);

}  // namespace puri
