#pragma once

#include <string>
#include <vector>

#include "repair/result.hpp"

// What the terminal and the page both say of a fix.

namespace puri {

Text proof_words(const Fix& fix);

/// Whether lines of the source are left out before the excerpt's line of that index.
bool follows_gap(const std::vector<DiffLine>& excerpt, std::size_t i);
/// Empty for a new line.
std::string number_of(const DiffLine& line);

}  // namespace puri
