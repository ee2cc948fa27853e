#pragma once

#include <string>
#include <vector>

#include "system/files.hpp"

namespace puri {

/// Keeps an input as cases/PROBLEM/NAME.in in the data folder, and returns that path.
fs::path save_case(const std::string& problem, const std::string& input);

/// The files kept there, which the user may have added to or edited.
std::vector<fs::path> saved_case_files(const std::string& problem);

}  // namespace puri
