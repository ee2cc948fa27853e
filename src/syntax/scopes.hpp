#pragma once

#include <map>

#include "syntax/tree.hpp"

// A program's variables, and a guess at what its expressions hold. No compiler stands behind it.
namespace puri::syntax {

struct Sort {
  enum class Base { unknown, whole, real, truth, letter, text, other };

  Base base = Base::unknown;
  /// 1 for a list of them, 2 for a grid.
  int depth = 0;

  [[nodiscard]] bool may_be_number() const {
    return depth == 0 && (base == Base::unknown || base == Base::whole || base == Base::real);
  }
  [[nodiscard]] bool is(Base plain) const { return depth == 0 && base == plain; }
  /// Whether one could stand where the other does.
  [[nodiscard]] bool fits(const Sort& another) const;
};

struct Variable {
  /// Where it is declared, or in Python first given a value.
  const Node* name;
  const Node* scope;
  /// As it is declared; empty in Python.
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

 private:
  void declare(const Node& owner);
  void bind(const Node& target, const Node& value);
  void learn_from_use(const Node& node);
  void add(const Variable& variable);
  [[nodiscard]] bool can_see(const Variable& variable, const Node& place) const;
  [[nodiscard]] Sort sort_of_call(const Node& node) const;

  bool is_python_;
  std::vector<Variable> variables_;
  std::multimap<std::string_view, std::size_t> by_name_;
};

/// Whether the expression is given a value there, and not read.
bool is_written(const Node& node);

}  // namespace puri::syntax
