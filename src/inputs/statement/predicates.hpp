#pragma once

#include "inputs/statement/facts.hpp"
#include "inputs/statement/naming.hpp"

// What the words after a clause's subject say of it.
namespace puri::statements {

struct Predicate {
  Facts facts;
  /// No number and no sign of a rule is left over.
  bool is_whole = true;
  /// It says what the outline has already, as that all rows are equally long.
  bool is_known_to_hold = false;
  /// It has a rule for its subject, whether or not that could be found.
  bool speaks_of_subject = false;
  Names names;
};

Predicate read_predicate(const Outline& outline, const Names& names, Span subject, Span predicate,
                         std::optional<Topic> topic);

// formulas.cpp
/// Such as `10^9`, `n - 1` or "the length of a + the length of b".
std::optional<Formula> formula_in(const Outline& outline, const Names& names, Span tokens);
/// Rows become their numeric fields, and a text becomes its length.
std::vector<Formula> as_numbers(const Outline& outline, const std::vector<Formula>& meanings);
/// Each side is compared with the next, and so with all that follow in the same direction.
Facts facts_of_chain(const std::vector<std::vector<Formula>>& sides, const Words& signs);

}  // namespace puri::statements
