#pragma once

#include <optional>

#include "program/language.hpp"
#include "syntax/tree.hpp"

namespace puri {

/// Nothing if puri cannot parse the language.
inline std::optional<syntax::Dialect> dialect_of(const Language& language) {
  using enum syntax::Dialect;
  if (language.family == Family::c) return language.source.ends_with(".c") ? c : cpp;
  if (language.family == Family::java) return java;
  return language.family == Family::python ? std::optional(python) : std::nullopt;
}

}  // namespace puri
