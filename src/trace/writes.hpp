#pragma once

#include <set>

#include "syntax/tree.hpp"

// Which variables a line may change. A recorder looks at each small variable after every step, and
// at a large one only where this says to, and now and then.
namespace puri::trace {

using Names = std::set<std::string_view>;

/// A variable as an expression names it: `a[i][j].x` has the root `a` and two indexes.
struct Place {
  /// Null if the expression is no such thing.
  const syntax::Node* root = nullptr;
  /// Those that follow the root at once.
  std::vector<const syntax::Node*> indexes;
};

struct Write {
  Place place;
  /// One item is added to the variable's end or taken from it.
  bool is_at_end = false;

  /// As the recorders take it: the root's name, after a `+` if it is at the end.
  [[nodiscard]] std::string word() const { return (is_at_end ? "+" : "") + place.root->str(); }
};

Place place_of(const syntax::Node& expression);

/// The name of a function, without its class.
std::string_view name_of(const syntax::Node& function);
Names functions_of(const syntax::Tree& tree);

bool has_loop(const syntax::Node& function);
/// Whether a trace steps over it: an operator, a comparator or a callback that has no loop.
bool is_stepped_over(const syntax::Node& function);

/// Those of a statement, without those of the statements within it. A function of the program's own
/// tells of its changes itself.
std::vector<Write> writes_of(const syntax::Node& statement, const Names& functions);

}  // namespace puri::trace
