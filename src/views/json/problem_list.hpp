#pragma once

#include <string>

#include "views/problem_list.hpp"

namespace puri {

/// The document of `list --json`, on one line.
std::string problem_list_json(const ProblemList& list, Locale locale);

}  // namespace puri
