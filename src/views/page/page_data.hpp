#pragma once

#include <string>
#include <vector>

#include "problems/lesson/explanation.hpp"

namespace puri {

/// What the page's script needs of the steps, as JSON: see `StepData` in web/types.d.ts. Each
/// step is stored as its changes from the step before.
std::string steps_data(const std::vector<doc::Step>& steps, Locale locale);

/// One figure that stands by itself, as JSON.
std::string figure_data(const doc::Figure& figure, Locale locale);

}  // namespace puri
