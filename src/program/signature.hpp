#pragma once

#include "program/source_file.hpp"

namespace puri {

/// A source's `solution` function, as its text shows it.
struct Signature {
  Words parameters;
  /// In Java, the class that has it.
  std::string owner;
  /// It has a `main`, or calls the function at its top level.
  bool runs_by_itself = false;
};

/// Nothing if it has no such function with parameters, if it reads input of its own, or if puri
/// cannot call a function in its language.
std::optional<Signature> signature_of(const SourceFile& source);

}  // namespace puri
