#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "repair/edits/editor.hpp"

// Small expressions over what a program has at hand, known by the values that they would take.
namespace puri::synthesis {

/// One value for each time that some line ran.
using Column = std::vector<std::int64_t>;

struct Term {
  syntax::Phrase phrase;
  Column values;
  /// How many names and numbers it has.
  int size = 1;
  bool is_constant = false;
};

enum class Operation {
  add,
  subtract,
  multiply,
  divide,
  divide_up,
  remainder,
  least,
  greatest,
  distance
};

inline constexpr Operation operations[] = {
    Operation::add,    Operation::subtract,  Operation::multiply,
    Operation::divide, Operation::divide_up, Operation::remainder,
    Operation::least,  Operation::greatest,  Operation::distance};

/// Nothing if it overflows, or if languages differ on it, as they do on dividing a negative number.
std::optional<std::int64_t> result_of(Operation operation, std::int64_t left, std::int64_t right);
syntax::Phrase phrase_for(const edits::Editor& editor, Operation operation, const Term& left,
                          const Term& right);

/// The leaves, and each operation on two of them. Of those with the same values, only the first
/// stays.
std::vector<Term> with_pairs(const edits::Editor& editor, const std::vector<Term>& leaves);

}  // namespace puri::synthesis
