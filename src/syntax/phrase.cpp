#include "syntax/phrase.hpp"

#include "base/strings.hpp"
#include "syntax/grammar.hpp"
#include "syntax/roles.hpp"

namespace puri::syntax {
namespace {

// `a ? b : c` binds between the loosest expressions and the first operators.
constexpr int choice_binding = Phrase::loosest + 1;

int binding_of_sign(std::string_view sign, const Grammar& grammar) {
  if (sign == "**") return Phrase::prefixed + 1;
  const std::string_view word = contains(sign, " ") ? "in" : sign;  // `not in` and `is not`
  int level = choice_binding;
  for (const std::string_view signs : grammar.operators) {
    ++level;
    if (is_one_of(word, signs)) return level;
  }
  return Phrase::loosest;
}

int binding_of_negation(std::string_view sign, const Grammar& grammar) {
  const int listed = binding_of_sign(sign, grammar);
  return listed == Phrase::loosest ? Phrase::prefixed : listed;
}

int binding_of_node(const Node& node, const Grammar& grammar) {
  if (node.is(arithmetic, comparison, logic))
    return binding_of_sign(node["operator"].text, grammar);
  if (node.is(negation)) return binding_of_negation(node["operator"].text, grammar);
  if (node.is(unary, cast) || (node.is(integer, real) && node.text.starts_with('-')))
    return Phrase::prefixed;
  if (node.is(choice)) return choice_binding;
  const bool lacks_brackets = node.is(list) && node.part(0).begin == node.begin;
  return node.is(assignment, binding, lambda) || lacks_brackets ? Phrase::loosest
                                                                : Phrase::tightest;
}

}  // namespace

Phrase phrase_of(const Node& node, const Grammar& grammar) {
  return {node.str(), binding_of_node(node, grammar)};
}

Phrase joined(const Phrase& left, std::string_view sign, const Phrase& right,
              const Grammar& grammar) {
  const int level = binding_of_sign(sign, grammar);
  const bool may_regroup = is_one_of(sign, "and or && ||");
  return {left.at_least(level) + " " + std::string(sign) + " " +
              right.at_least(level + (may_regroup ? 0 : 1)),
          level};
}

Phrase negated(std::string_view sign, const Phrase& value, const Grammar& grammar) {
  return {std::string(sign) + value.at_least(Phrase::prefixed),
          binding_of_negation(trim(sign), grammar)};
}

int binding_needed(const Node& node, const Grammar& grammar) {
  const Node& parent = node.parent();
  if (node.field == "object") return Phrase::tightest;
  if (parent.is(choice)) return choice_binding + 1;
  if (!parent.is(arithmetic, comparison, logic, unary, negation, cast)) return Phrase::loosest;
  const bool is_strict = parent.is(comparison) || (parent.is(arithmetic) && node.field == "right");
  return binding_of_node(parent, grammar) + (is_strict ? 1 : 0);
}

}  // namespace puri::syntax
