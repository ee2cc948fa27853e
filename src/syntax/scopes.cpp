#include "syntax/scopes.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "syntax/roles.hpp"

namespace puri::syntax {
namespace {

using Base = Sort::Base;

Sort sort_of_type(std::string_view type) {
  std::string spaced = replace_all(type, "[", " [ ");
  std::ranges::replace_if(
      spaced,
      [](char c) {
        return contains("<>]:.,", {&c, 1});
      },
      ' ');
  Sort sort{Base::other};
  for (const std::string& word : words_of(spaced)) {
    if (is_one_of(word, "[ vector List ArrayList")) {
      ++sort.depth;
    } else if (is_one_of(word, "int long short unsigned ll LL lint int64_t size_t Integer Long")) {
      sort.base = Base::whole;
    } else if (is_one_of(word, "double float Double ld")) {
      sort.base = Base::real;
    } else if (is_one_of(word, "bool boolean Boolean")) {
      sort.base = Base::truth;
    } else if (is_one_of(word, "char Character")) {
      sort.base = Base::letter;
    } else if (is_one_of(word, "string String")) {
      sort.base = Base::text;
    } else if (word != "std") {
      return {Base::other, sort.depth};
    }
  }
  return sort;
}

const Node& scope_around(const Node& node, bool is_python) {
  const Node& outer = node.parent();
  const bool opens_scope = outer.is(function) || outer.type.starts_with("lambda") ||
                           outer.type.ends_with("comprehension") ||
                           outer.type == "generator_expression" ||
                           (!is_python && (outer.is(block, loop) || outer.type == "class_body" ||
                                           outer.type == "field_declaration_list"));
  if (!outer) return node;
  return opens_scope ? outer : scope_around(outer, is_python);
}

}  // namespace

bool Sort::fits(const Sort& another) const {
  if (may_be_number() && another.may_be_number()) return true;
  const bool is_open = base == Base::unknown || another.base == Base::unknown;
  return depth == another.depth && (base == another.base || is_open);
}

bool is_written(const Node& node) {
  const Node& parent = node.parent();
  if (parent.is(list)) return is_written(parent);
  return node.field == "name" || parent.is(update) || parent.type.ends_with("parameters") ||
         (parent.is(assignment) && node.field == "left");
}

Scopes::Scopes(const Tree& tree) : is_python_(tree.dialect() == Dialect::python) {
  for (const Node& node : tree.nodes()) {
    if (!is_python_) {
      if (node.is(declaration, parameter, loop) || node.type == "preproc_def") declare(node);
    } else if (node.is(assignment)) {
      bind(node["left"], node["right"]);
    } else if (node.is(loop) || is_one_of(node.type, "for_in_clause named_expression")) {
      bind(node["name"], {});
    } else if (node.parent().type.ends_with("parameters")) {
      bind(node.children.empty() ? node : node.part(0), {});
    }
  }
  if (!is_python_) return;
  for (const Node& node : tree.nodes()) learn_from_use(node);
}

void Scopes::add(const Variable& variable) {
  by_name_.emplace(variable.name->text, variables_.size());
  variables_.push_back(variable);
}

void Scopes::declare(const Node& owner) {
  for (const Node* declarator : owner.children) {
    const Node& declared = declared_name(*declarator);
    if (declarator->field != "name" || !declared.type.ends_with("identifier")) continue;
    const bool is_prototype = declarator->type == "function_declarator" && !owner.within(function);
    const std::string_view type = owner["type"].text;
    Sort sort = type.empty()                  ? Sort()
                : is_one_of(type, "auto var") ? sort_of((*declarator)["value"])
                                              : sort_of_type(type);
    for (const Node* layer = declarator; *layer; layer = &(*layer)["name"]) {
      sort.depth += static_cast<int>(std::ranges::count((*layer)["dimensions"].text, '['));
      if (is_one_of(layer->type, "array_declarator pointer_declarator")) ++sort.depth;
    }
    if (!is_prototype) add({&declared, &scope_around(declared, false), type, sort});
  }
}

void Scopes::bind(const Node& target, const Node& value) {
  if (target.is(list)) {
    const auto parts = target.parts();
    for (std::size_t i = 0; i < parts.size(); ++i)
      bind(*parts[i], value.is(list) ? value.part(i) : Node());
  }
  if (!target.is(name)) return;
  const Node* scope = &scope_around(target, true);
  const Variable* known = variable_of(target);
  if (known == nullptr || known->scope != scope) add({&target, scope, "", sort_of(value)});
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
  if (scope.type == "class_body" || scope.type == "field_declaration_list") return true;
  if (!is_python_) return declared.begin <= place.begin;
  // In Python, what counts is that it has been given a value by then.
  if (&scope != &scope_around(place, true) || !scope.is(block, function)) return true;
  const Node& binding = declared.statement();
  return !binding             ? true
         : binding.is(simple) ? binding.end <= place.begin
                              : binding["body"].begin <= place.begin;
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
  const bool is_label = node.field == "name" && (node.parent().is(member, call, function) ||
                                                 node.parent().type == "keyword_argument");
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
  if (is_one_of(called, "len size length int ord nextInt nextLong parseInt parseLong count strlen"))
    return {Base::whole};
  if (is_one_of(called, "sqrt float nextDouble log")) return {Base::real};
  if (is_one_of(called,
                "str input chr join strip rstrip format replace substr substring toString "
                "next nextLine readLine upper lower"))
    return {Base::text};
  if (called == "charAt") return {Base::letter};
  if (is_one_of(called,
                "list set dict sorted split deque defaultdict Counter range map reversed "
                "enumerate zip tuple accumulate toCharArray"))
    return {Base::unknown, 1};
  if (called.starts_with("is") || called.starts_with("contains") || called.starts_with("has") ||
      is_one_of(called, "equals empty any all startswith endswith startsWith endsWith matches"))
    return {Base::truth};
  return is_one_of(called, "open print append sort") ? Sort{Base::other} : Sort();
}

Sort Scopes::sort_of(const Node& expression) const {
  const Node& node = expression.bare();
  if (node.is(integer)) return {Base::whole};
  if (node.is(real)) return {Base::real};
  if (node.is(string)) return {Base::text};
  if (node.is(character)) return {Base::letter};
  if (node.is(boolean, comparison, logic, negation)) return {Base::truth};
  if (node.is(list) || node.type.ends_with("comprehension") || node.type == "dictionary")
    return {Base::unknown, 1};
  if (node.is(call)) return sort_of_call(node);
  if (node.is(cast)) return sort_of_type(node["type"].text);
  if (node.is(unary) && node["operator"].text == "&") return {Base::other};
  if (node.is(unary, update)) return sort_of(node["value"]);
  if (node.is(choice)) return sort_of(node["body"]);
  if (node.is(member)) return node["object"].text != "System" ? Sort() : Sort{Base::other};
  if (node.is(name)) {
    const Variable* variable = variable_of(node);
    return variable == nullptr ? Sort{Base::other} : variable->sort;
  }
  if (node.is(index)) {
    const Sort whole = sort_of(node["object"]);
    if (node["index"].is(slice)) return whole;
    if (whole.depth > 0) return {whole.base, whole.depth - 1};
    return whole.is(Base::text) ? Sort{is_python_ ? Base::text : Base::letter} : Sort();
  }
  if (!node.is(arithmetic)) return {node ? Base::other : Base::unknown};
  const Sort left = sort_of(node["left"]);
  const Sort right = sort_of(node["right"]);
  if (left.is(Base::letter) && !right.is(Base::text)) return {Base::whole};
  if (!left.may_be_number()) return left;
  return right.is(Base::text) || right.is(Base::real) || right.depth > 0 ? right : left;
}

}  // namespace puri::syntax
