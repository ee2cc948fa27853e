#include "syntax/phrase.hpp"

#include <array>

#include "base/strings.hpp"
#include "syntax/roles.hpp"

namespace puri::syntax {
namespace {

int binding_of_sign(std::string_view sign, Dialect dialect) {
  // Python compares after it works on bits, and the others do so before.
  using Levels = std::array<const char*, 12>;
  constexpr Levels python{"",  "",  "or", "and",   "not", "< <= > >= == != in is",
                          "|", "^", "&",  "<< >>", "+ -", "* / // % @"};
  constexpr Levels others{"",  "",      "|| or",     "&& and",    "|",   "^",
                          "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", "* / %"};
  if (sign == "**") return Phrase::prefixed + 1;
  const Levels& levels = dialect == Dialect::python ? python : others;
  const std::string_view word = contains(sign, " ") ? "in" : sign;  // `not in` and `is not`
  for (std::size_t level = 0; level < levels.size(); ++level) {
    if (is_one_of(word, levels.at(level))) return static_cast<int>(level);
  }
  return Phrase::loosest;
}

int binding_of_node(const Node& node, Dialect dialect) {
  if (node.is(arithmetic, comparison, logic))
    return binding_of_sign(node["operator"].text, dialect);
  if (node.is(negation) && dialect == Dialect::python) return binding_of_sign("not", dialect);
  if (node.is(unary, negation, cast) || (node.is(integer, real) && node.text.starts_with('-')))
    return Phrase::prefixed;
  if (node.is(choice)) return Phrase::loosest + 1;
  const bool is_loose = node.is(assignment) || node.type == "named_expression" ||
                        node.type.starts_with("lambda") || node.type == "expression_list";
  return is_loose ? Phrase::loosest : Phrase::tightest;
}

}  // namespace

Phrase phrase_of(const Node& node, Dialect dialect) {
  return {node.str(), binding_of_node(node, dialect)};
}

Phrase joined(const Phrase& left, std::string_view sign, const Phrase& right, Dialect dialect) {
  const int binding = binding_of_sign(sign, dialect);
  const bool may_regroup = is_one_of(sign, "and or && ||");
  return {left.at_least(binding) + " " + std::string(sign) + " " +
              right.at_least(binding + (may_regroup ? 0 : 1)),
          binding};
}

int binding_needed(const Node& node, Dialect dialect) {
  const Node& parent = node.parent();
  if (node.field == "object") return Phrase::tightest;
  if (parent.is(choice)) return Phrase::loosest + 2;
  if (!parent.is(arithmetic, comparison, logic, unary, negation, cast)) return Phrase::loosest;
  const bool is_strict = parent.is(comparison) || (parent.is(arithmetic) && node.field == "right");
  return binding_of_node(parent, dialect) + (is_strict ? 1 : 0);
}

}  // namespace puri::syntax
