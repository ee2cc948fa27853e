#pragma once

#include <optional>

#include "edits/edit.hpp"
#include "syntax/phrase.hpp"
#include "syntax/scopes.hpp"

namespace puri::edits {

using syntax::Dialect;
using syntax::Node;
using syntax::Phrase;
using syntax::Splices;
using syntax::Variable;
using Base = syntax::Sort::Base;
using enum syntax::Role;

/// A way to rewrite something, and its cost.
struct Option {
  std::string text;
  double cost;
};

/// Collects edits, and spells them in the program's own language and layout.
class Editor {
 public:
  Editor(const syntax::Tree& source, const Clues& failure);

  const syntax::Tree& tree;
  const Clues& clues;
  const syntax::Scopes scopes;
  const bool is_python;
  const bool is_java;
  const bool is_cpp;
  /// C or C++.
  const bool is_native;
  /// The program's own different numbers, and its different comparisons and calculations.
  Words numbers;
  std::vector<const Node*> formulas;
  std::vector<Edit> edits;

  void add(Kind kind, double cost, const Node& at, Splices splices);
  void replace(Kind kind, double cost, const Node& node, std::string text);
  /// The same for an expression, which may need brackets there.
  void put(Kind kind, double cost, const Node& node, const Phrase& phrase);
  /// A statement's lines have no indentation of their own beyond `step`.
  void insert_before(Kind kind, double cost, const Node& statement, const std::string& lines);
  void insert_after(Kind kind, double cost, const Node& statement, const std::string& lines);
  /// Nothing where the layout does not allow it.
  [[nodiscard]] std::optional<Splices> before(const Node& statement,
                                              const std::string& lines) const;
  [[nodiscard]] std::optional<Splices> after(const Node& statement, const std::string& lines) const;
  [[nodiscard]] syntax::Splice removal(const Node& statement) const;

  [[nodiscard]] Phrase of(const Node& node) const { return phrase_of(node, tree.dialect()); }
  [[nodiscard]] Phrase join(const Phrase& left, std::string_view sign, const Phrase& right) const;
  /// `max(a, b)`, or `Math.max(a, b)`.
  [[nodiscard]] Phrase math(const std::string& called, const std::string& operands) const;
  /// With a semicolon, where the language wants one.
  [[nodiscard]] std::string ended(const std::string& statement) const;
  /// `if test:` over the statements.
  [[nodiscard]] std::string guarded(const std::string& test, const Words& statements) const;
  [[nodiscard]] std::string suite_of(const Words& statements) const;
  /// The statement's lines, without the indentation that they have there.
  [[nodiscard]] std::string lines_of(const Node& statement) const;

  /// The variables that could stand for something of that sort, the likeliest first, each with a
  /// little cost for its place in that order.
  [[nodiscard]] std::vector<Option> variables_for(const Node& place, syntax::Sort sort,
                                                  std::size_t most) const;
  [[nodiscard]] bool can_stand_at(const Node& expression, const Node& place) const;
  [[nodiscard]] bool is_number(const Node& node) const;

 private:
  std::string step_ = "    ";
};

/// The value of an integer literal, with a minus before it or not.
std::optional<std::int64_t> integer_of(const Node& node);
/// Whether it is all that an `if`, a loop or a `?:` tests, brackets aside.
bool is_condition(const Node& node);
bool prints(const Node& node);
/// Whether it is an argument of a call that prints.
bool is_printed(const Node& node);
bool reads_input(const Node& node);
/// The statements of a body, which in C and Java may be a single one.
std::vector<const Node*> statements_in(const Node& body);
/// Puts each in the other's place.
Splices exchange_of(const Node& first, const Node& second);

// Each of these is shown every node, and adds its own family of edits.
void edit_operators(Editor& editor, const Node& node);
void edit_constants(Editor& editor, const Node& node);
void edit_strings(Editor& editor, const Node& node);
void edit_values(Editor& editor, const Node& node);
void edit_calls(Editor& editor, const Node& node);
void edit_types(Editor& editor, const Node& node);
void edit_conditions(Editor& editor, const Node& node);
void edit_statements(Editor& editor, const Node& node);
void add_statements(Editor& editor, const Node& node);

}  // namespace puri::edits
