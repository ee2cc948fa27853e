#pragma once

#include <string>

#include "system/files.hpp"

// Statements that the user has pasted for problems that are not their own, in statements/ under the
// data folder. `origin` is as for saved cases.
namespace puri {

/// Empty if there is none.
std::string pasted_statement(const std::string& problem, const std::string& origin);

/// Returns the file. The text that it had is kept beside it.
fs::path keep_statement(const std::string& problem, const std::string& origin,
                        const std::string& text);

}  // namespace puri
