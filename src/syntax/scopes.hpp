#pragma once

#include <map>

#include "syntax/grammar.hpp"

// A program's variables, and a guess at what its expressions hold.
namespace puri::syntax {

struct Variable {
  /// Where it is declared, or else first given a value.
  const Node* name;
  const Node* scope;
  /// As it is declared, if it is.
  std::string_view type;
  Sort sort;
};

class Scopes {
 public:
  explicit Scopes(const Tree& tree);

  [[nodiscard]] const std::vector<Variable>& all() const { return variables_; }
  /// Those that code at that place can read.
  [[nodiscard]] std::vector<const Variable*> visible_at(const Node& place) const;
  /// Null if the node is no variable's name.
  [[nodiscard]] const Variable* variable_of(const Node& node) const;
  [[nodiscard]] Sort sort_of(const Node& expression) const;

  /// What a declarator holds by its declaration's type, or by its value if that is to be inferred.
  [[nodiscard]] Sort sort_of_declared(const Node& declarator) const;

  // A grammar's `declare` calls these.
  void add(const Node& declared, std::string_view type, Sort sort);
  /// Adds the names in `target` that their scope does not have yet.
  void bind(const Node& target, const Node& value);

 private:
  void learn_from_use(const Node& node);
  [[nodiscard]] const Node& scope_around(const Node& node) const;
  [[nodiscard]] Sort sort_of_type(std::string_view type) const;
  [[nodiscard]] bool can_see(const Variable& variable, const Node& place) const;
  [[nodiscard]] Sort sort_of_call(const Node& node) const;

  const Grammar& grammar_;
  std::vector<Variable> variables_;
  std::multimap<std::string_view, std::size_t> by_name_;
};

/// Whether the expression is given a value there, and not read.
bool is_written(const Node& node);

}  // namespace puri::syntax
