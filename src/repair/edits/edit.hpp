#pragma once

#include <functional>

#include "base/strings.hpp"
#include "base/text.hpp"
#include "syntax/splice.hpp"

// The small changes that might mend a program. Nothing here runs it, or sees a reference's source.
namespace puri::edits {

struct Idioms;

/// The mistake that an edit would mend.
enum class Kind {
  boundary,
  relation,
  operation,
  connective,
  assigning,
  identity,
  grouping,
  order,
  constant,
  too_small,
  off_by_one,
  variable,
  expression,
  extra_term,
  sign,
  rounding,
  wrong_call,
  extremum,
  sorting,
  wording,
  layout,
  narrow_type,
  conversion,
  array_size,
  uninitialised,
  modulus,
  extra_statement,
  missing_statement,
  misplaced,
  reset,
  flow,
  too_loose,
  too_tight,
  missing_case,
};

struct Edit {
  Kind kind;
  /// How rare such a mistake is. Each 1 more makes it about a third as likely.
  double cost;
  /// The node that it is about, in the tree that it was made from.
  const syntax::Node* at;
  syntax::Splices splices;
  /// The line to look at. For something missing, the one that it should stand before.
  std::size_t line;
};

/// What the failure shows, for the edits that need a value or a word.
struct Clues {
  std::string input;
  std::string expected;
  std::string actual;
  /// Short answers that many different inputs have, such as "-1" and "NO".
  Words stock_answers;
  /// The program is a function, which returns its answer.
  bool returns_answer = false;
  bool overflows = false;
  bool leaves_bounds = false;
};

/// The edits of the statements for which `wanted` holds, and of what is in none. The cheapest come
/// first, and no two are the same.
std::vector<Edit> edits_of(const syntax::Tree& tree, const Idioms& idioms, const Clues& clues,
                           const std::function<bool(const syntax::Node&)>& wanted);

/// Why a mistake of this kind matters, in a sentence.
Text explanation_of(Kind kind);

}  // namespace puri::edits
