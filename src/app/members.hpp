#pragma once

#include <string>

#include "problems/infer.hpp"

namespace puri {

/// Whose a file is, by its name without the extension: "1080_minsu_v2", "minsu-boj1080" and
/// "minsu1080" are all minsu's. Empty if the name has nothing but the problem.
std::string member_in_name(const std::string& name, const std::string& problem,
                           const FindProblem& find);

}  // namespace puri
