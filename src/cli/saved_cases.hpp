#pragma once

#include <string>
#include <vector>

#include "cli/catalogue.hpp"
#include "cli/console.hpp"

namespace puri {

/// Keeps an input as cases/PROBLEM/NAME.in in the data folder, and returns that path.
fs::path save_case(const Task& task, const std::string& input);

/// The inputs kept there, which the user may have added to or edited. One that cannot be used gets
/// a note.
std::vector<std::string> saved_cases(const Subject& subject, Console& console);

}  // namespace puri
