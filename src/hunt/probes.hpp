#pragma once

#include <string>

#include "inputs/mutate.hpp"
#include "program/language_support.hpp"

// What the hunt reads in a source.

namespace puri::hunt {

/// The tree's code, in which each plain comparison of numbers first tells its runner both sides.
/// Lines keep their numbers.
std::string with_comparisons_watched(const syntax::Tree& tree,
                                     const LanguageSupport::Hunting& spelling);

/// Adds the numbers and the short words that a source has, and the numbers at which it could
/// overflow.
void add_constants(const SourceFile& source, inputs::Constants& constants);

}  // namespace puri::hunt
