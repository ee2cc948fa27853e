#include "syntax/scopes.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "syntax/roles.hpp"

namespace puri::syntax {

using Base = Sort::Base;

bool is_written(const Node& node) {
  const Node& parent = node.parent();
  if (parent.is(list)) return is_written(parent);
  return node.field == "name" || parent.is(update) || parent.is(parameters) ||
         (parent.is(assignment) && node.field == "left");
}

Scopes::Scopes(const Tree& tree) : grammar_(tree.grammar()) {
  for (const Node& node : tree.nodes()) grammar_.declare(*this, node);
  if (grammar_.has_static_types) return;
  for (const Node& node : tree.nodes()) learn_from_use(node);
}

const Node& Scopes::scope_around(const Node& node) const {
  const Node& outer = node.parent();
  if (!outer) return node;
  const bool opens_scope = outer.is(function, lambda, collection) ||
                           (!grammar_.is_indented && outer.is(block, loop, members));
  return opens_scope ? outer : scope_around(outer);
}

Sort Scopes::sort_of_type(std::string_view type) const {
  std::string spaced = replace_all(replace_all(type, "std::", ""), "[", " [ ");
  for (const char* sign : {"<", ">", "]", ":", ".", ","}) spaced = replace_all(spaced, sign, " ");
  Sort sort{Base::other};
  for (const std::string& word : words_of(spaced)) {
    const std::optional<Sort> meaning = meaning_of(word, grammar_.types);
    if (!meaning) return {Base::other, sort.depth};
    sort.depth += meaning->depth;
    if (meaning->depth == 0) sort.base = meaning->base;
  }
  return sort;
}

Sort Scopes::sort_of_declared(const Node& declarator) const {
  const std::string_view type = declarator.parent()["type"].text;
  if (type.empty()) return {};
  const Sort sort = sort_of_type(type);
  return sort.is(Base::unknown) ? sort_of(declarator["value"]) : sort;
}

void Scopes::add(const Node& declared, std::string_view type, Sort sort) {
  by_name_.emplace(declared.text, variables_.size());
  variables_.push_back({&declared, &scope_around(declared), type, sort});
}

void Scopes::bind(const Node& target, const Node& value) {
  if (target.is(list)) {
    const auto parts = target.parts();
    for (std::size_t i = 0; i < parts.size(); ++i)
      bind(*parts[i], value.is(list) ? value.part(i) : Node());
  }
  if (!target.is(name)) return;
  const Variable* known = variable_of(target);
  if (known == nullptr || known->scope != &scope_around(target)) add(target, "", sort_of(value));
}

void Scopes::learn_from_use(const Node& node) {
  const Variable* variable = variable_of(node);
  if (variable == nullptr) return;
  Sort& sort = variables_[variable - variables_.data()].sort;
  if (node.field == "function") sort = {Base::other};
  if (sort.is(Base::text) || sort.is(Base::other)) return;
  int depth = 0;
  const Node* use = &node;
  for (; use->field == "object" && use->parent().is(index); use = &use->parent()) ++depth;
  const bool is_whole_list = use->field == "object" ||
                             (use->field == "value" && use->parent().is(loop)) ||
                             is_one_of(callee(use->parent().parent()).text, "len sum sorted");
  sort.depth = std::max(sort.depth, depth + (is_whole_list ? 1 : 0));
}

bool Scopes::can_see(const Variable& variable, const Node& place) const {
  const Node& scope = *variable.scope;
  const Node& declared = *variable.name;
  if (!scope.holds(place)) return false;
  if (scope.is(members)) return true;
  if (!grammar_.is_indented) return declared.begin <= place.begin;
  // With no declarations, what counts is that it has been given a value by then.
  if (&scope != &scope_around(place) || !scope.is(block, function)) return true;
  const Node& giver = declared.statement();
  if (!giver) return true;
  return giver.is(simple) ? giver.end <= place.begin : giver["body"].begin <= place.begin;
}

std::vector<const Variable*> Scopes::visible_at(const Node& place) const {
  std::vector<const Variable*> visible;
  std::set<std::string_view> names;
  // The later of two with one name hides the earlier.
  for (std::size_t left = variables_.size(); left > 0; --left) {
    const Variable& variable = variables_[left - 1];
    if (can_see(variable, place) && names.insert(variable.name->text).second)
      visible.push_back(&variable);
  }
  return visible;
}

const Variable* Scopes::variable_of(const Node& node) const {
  const bool is_label = node.field == "name" && node.parent().is(member, call, function);
  if (!node.is(name) || is_label) return nullptr;
  const Variable* nearest = nullptr;
  for (auto [entry, last] = by_name_.equal_range(node.text); entry != last; ++entry) {
    const Variable& variable = variables_[entry->second];
    if (variable.scope->holds(node) &&
        (nearest == nullptr || nearest->scope->holds(*variable.scope)))
      nearest = &variable;
  }
  return nearest;
}

Sort Scopes::sort_of_call(const Node& node) const {
  const std::string_view called = callee(node).text;
  if (const auto known = meaning_of(called, grammar_.results)) return *known;
  const bool is_question =
      called.starts_with("is") || called.starts_with("contains") || called.starts_with("has");
  return is_question ? Sort{Base::truth} : Sort();
}

Sort Scopes::sort_of(const Node& expression) const {
  const Node& node = expression.bare();
  if (node.is(integer)) return {Base::whole};
  if (node.is(real)) return {Base::real};
  if (node.is(string)) return {Base::text};
  if (node.is(character)) return {Base::letter};
  if (node.is(boolean, comparison, logic, negation)) return {Base::truth};
  if (node.is(list, collection)) return {Base::unknown, 1};
  if (node.is(call)) return sort_of_call(node);
  if (node.is(cast)) return sort_of_type(node["type"].text);
  if (node.is(unary) && node["operator"].text == "&") return {Base::other};
  if (node.is(unary, update)) return sort_of(node["value"]);
  if (node.is(choice)) return sort_of(node["body"]);
  if (node.is(member)) return meaning_of(node.text, grammar_.results).value_or(Sort());
  if (node.is(name)) {
    const Variable* variable = variable_of(node);
    return variable == nullptr ? Sort{Base::other} : variable->sort;
  }
  if (node.is(index)) {
    const Sort whole = sort_of(node["object"]);
    if (node["index"].is(slice)) return whole;
    if (whole.depth > 0) return {whole.base, whole.depth - 1};
    return whole.is(Base::text) ? Sort{grammar_.has_static_types ? Base::letter : Base::text}
                                : Sort();
  }
  if (!node.is(arithmetic)) return {node ? Base::other : Base::unknown};
  const Sort left = sort_of(node["left"]);
  const Sort right = sort_of(node["right"]);
  if (left.is(Base::letter) && !right.is(Base::text)) return {Base::whole};
  if (!left.may_be_number()) return left;
  return right.is(Base::text) || right.is(Base::real) || right.depth > 0 ? right : left;
}

}  // namespace puri::syntax
