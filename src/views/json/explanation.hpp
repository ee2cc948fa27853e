#pragma once

#include "problems/lesson/explanation.hpp"

namespace puri {

/// The document of `explain --json`.
std::string explanation_json(const std::string& problem, const doc::Explanation& explanation,
                             Locale locale);

}  // namespace puri
