#pragma once

#include "doc/explanation.hpp"
#include "render/json.hpp"

namespace puri {

/// The document of `explain --json`.
Json explanation_json(const std::string& problem, const doc::Explanation& explanation,
                      Locale locale);

}  // namespace puri
