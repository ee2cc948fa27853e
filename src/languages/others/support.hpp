#pragma once

#include "program/language_support.hpp"

// Languages that are only judged. Java's grammar is near enough to find their strings and comments.

namespace puri::others {

extern const LanguageSupport rust;
extern const LanguageSupport go;
extern const LanguageSupport kotlin;
/// For a language that the user has added with no `family`.
extern const LanguageSupport unknown;

}  // namespace puri::others
