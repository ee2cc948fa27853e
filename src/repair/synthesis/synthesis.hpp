#pragma once

#include "repair/suite.hpp"

namespace puri::repair {

/// Edits that no list has: new expressions and conditions, made to fit what the program does on the
/// suite. The cheapest come first.
std::vector<Edit> synthesised_edits(const Task& task, const syntax::Tree& tree, const Suite& suite,
                                    const edits::Clues& clues, const Stop& stop);

}  // namespace puri::repair
