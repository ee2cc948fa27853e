#pragma once

#include <functional>

#include "base/finding_ids.hpp"
#include "base/run_context.hpp"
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
  same_everywhere,
  loop_direction,
  too_soon,
  /// One of a language's classic slips, which has words of its own.
  classic,
};

/// A mistake so common in its language that it has a name.
struct Classic {
  OwnId id;
  /// What goes wrong. It does not spell out the change.
  Text (*words)();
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
  const Classic* classic = nullptr;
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
  /// It crashes, or passes a limit.
  bool ends_badly = false;
};

/// The edits of the statements for which `wanted` holds, and of what is in none. The cheapest come
/// first, and no two are the same.
std::vector<Edit> edits_of(const syntax::Tree& tree, const Idioms& idioms, const Clues& clues,
                           const std::function<bool(const syntax::Node&)>& wanted);

/// Only those that would mend a classic slip.
std::vector<Edit> classic_edits_of(const syntax::Tree& tree, const Idioms& idioms,
                                   const Clues& clues, const Stop& stop);

/// Why the mistake that it mends matters, in a sentence or two.
Text explanation_of(const Edit& edit);

}  // namespace puri::edits
