#pragma once

#include "program/source_file.hpp"

namespace puri {

/// A source's `solution` function, as its text shows it.
struct Signature {
  Words parameters;
  /// The class that has it, if any.
  std::string owner;
  /// It has a `main`, or calls the function somewhere.
  bool runs_by_itself = false;
  /// It has a `main` or a guard such as `__main__`, neither of which runs when it is called.
  bool has_main = false;
  /// The source reads stdin too. It is then a program, unless the problem asks for a function.
  bool reads_input = false;
  /// Its result is an array that does not tell its length, so it can be checked but be no answer.
  bool hides_length = false;

  /// Nothing would happen if it were run.
  [[nodiscard]] bool is_only_a_function() const { return !runs_by_itself && !reads_input; }
};

/// Nothing if it has no such function with parameters, or if puri cannot call a function in its
/// language.
std::optional<Signature> signature_of(const SourceFile& source);

/// The same where no problem tells, so nothing for a source that reads input of its own.
std::optional<Signature> function_in(const SourceFile& source);

/// For each of the names, its place among the parameters, whatever the case of its letters. Nothing
/// unless the two are the same names.
std::optional<std::vector<std::size_t>> places_among(const Words& parameters, const Words& names);

}  // namespace puri
