#include <algorithm>
#include <array>

#include "languages/python/support.hpp"
#include "syntax/scopes.hpp"

extern "C" const TSLanguage* tree_sitter_python();

namespace puri::python {
namespace {

using syntax::Node;
using syntax::Role;
using syntax::Sort;
using Base = Sort::Base;

constexpr Term<Role> roles[] = {
    {Role::name, "identifier"},
    {Role::integer, "integer"},
    {Role::real, "float"},
    {Role::string, "string"},
    {Role::boolean, "true false"},
    {Role::arithmetic, "binary_operator"},
    {Role::comparison, "comparison_operator"},
    {Role::logic, "boolean_operator"},
    {Role::negation, "not_operator"},
    {Role::unary, "unary_operator"},
    {Role::assignment, "assignment augmented_assignment"},
    {Role::call, "call"},
    {Role::member, "attribute"},
    {Role::index, "subscript"},
    {Role::slice, "slice"},
    {Role::choice, "conditional_expression"},
    {Role::brackets, "parenthesized_expression"},
    {Role::list, "list tuple set expression_list pattern_list tuple_pattern list_pattern"},
    {Role::collection,
     "dictionary list_comprehension set_comprehension dictionary_comprehension "
     "generator_expression"},
    {Role::arguments, "argument_list"},
    {Role::parameters, "parameters lambda_parameters"},
    {Role::binding, "for_in_clause named_expression"},
    {Role::function, "function_definition"},
    {Role::lambda, "lambda"},
    {Role::otherwise, "else_clause"},
    {Role::block, "module block"},
    {Role::simple, "expression_statement assert_statement delete_statement"},
    {Role::branch, "if_statement elif_clause"},
    {Role::loop, "for_statement while_statement"},
    {Role::jump, "break_statement continue_statement"},
    {Role::result, "return_statement"},
    {Role::compound, "try_statement with_statement"}};

// It compares after it works on bits, which C does before.
constexpr std::string_view operators[] = {
    "or", "and", "not", "< <= > >= == != in is", "|", "^", "&", "<< >>", "+ -", "* / // % @"};

constexpr Term<Sort> results[] = {
    {{Base::whole}, "len int ord count"},
    {{Base::real}, "sqrt float log"},
    {{Base::text}, "str input chr join strip rstrip format replace upper lower"},
    {{Base::unknown, 1},
     "list set dict sorted split deque defaultdict Counter range map reversed "
     "enumerate zip tuple accumulate"},
    {{Base::truth}, "empty any all startswith endswith"},
    {{Base::other}, "open print append sort"}};

void adjust(Node& node, const std::vector<Node*>& children) {
  // The grammar lets a block run on over the comments that follow it.
  if (!children.empty() && !node.type.starts_with("string") &&
      !is_one_of(node.type, "module format_specifier")) {
    node.end = children.back()->end;
    node.text = node.text.substr(0, node.end - node.begin);
  }
  node.is_clause = node.type == "elif_clause";
  constexpr std::array of_choice{"body", "condition", "alternative"};
  std::size_t place = 0;
  for (Node* child : children) {
    if (!child->is_named) continue;
    if (node.is(Role::choice)) child->field = of_choice.at(std::min<std::size_t>(place++, 2));
    if (node.type == "if_clause") child->field = "condition";
    if (node.type == "delete_statement") child->field = "deleted";
    if (node.type == "keyword_argument" && child->field == "name") child->role = Role::other;
  }
}

void declare(syntax::Scopes& scopes, const Node& node) {
  if (node.is(Role::assignment)) {
    scopes.bind(node["left"], node["right"]);
  } else if (node.is(Role::loop, Role::binding)) {
    scopes.bind(node["name"], {});
  } else if (node.parent().is(Role::parameters)) {
    scopes.bind(node.children.empty() ? node : node.part(0), {});
  }
}

}  // namespace

constinit const syntax::Grammar grammar{.parser = tree_sitter_python,
                                        .roles = roles,
                                        .adjust = adjust,
                                        .operators = operators,
                                        .is_indented = true,
                                        .has_static_types = false,
                                        .declare = declare,
                                        .results = results};

}  // namespace puri::python
