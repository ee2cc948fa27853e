#include <algorithm>

#include "languages/javascript/support.hpp"
#include "syntax/scopes.hpp"

extern "C" const TSLanguage* tree_sitter_javascript();

namespace puri::javascript {
namespace {

using syntax::Node;
using syntax::Role;
using syntax::Sort;
using Base = Sort::Base;

constexpr Term<Role> roles[] = {
    {Role::name, "identifier shorthand_property_identifier_pattern"},
    {Role::integer, "number"},
    {Role::string, "string"},
    {Role::boolean, "true false"},
    {Role::arithmetic, "binary_expression"},
    {Role::unary, "unary_expression"},
    {Role::update, "update_expression"},
    {Role::assignment, "assignment_expression augmented_assignment_expression"},
    {Role::call, "call_expression"},
    {Role::member, "member_expression"},
    {Role::index, "subscript_expression"},
    {Role::choice, "ternary_expression"},
    {Role::brackets, "parenthesized_expression"},
    {Role::list, "array array_pattern object_pattern"},
    {Role::collection, "object new_expression"},
    {Role::arguments, "arguments"},
    {Role::parameters, "formal_parameters"},
    {Role::declarator, "variable_declarator"},
    {Role::function, "function_declaration generator_function_declaration method_definition"},
    {Role::lambda, "arrow_function function_expression generator_function"},
    {Role::members, "class_body"},
    {Role::otherwise, "else_clause"},
    {Role::block, "program statement_block"},
    {Role::simple, "expression_statement throw_statement empty_statement"},
    {Role::declaration, "lexical_declaration variable_declaration"},
    {Role::branch, "if_statement"},
    {Role::loop, "for_statement for_in_statement while_statement do_statement"},
    {Role::jump, "break_statement continue_statement"},
    {Role::result, "return_statement"},
    {Role::labelled, "labeled_statement"},
    {Role::compound, "switch_statement try_statement"}};

constexpr std::string_view operators[] = {
    "|| ??",     "&&",  "|",    "^", "&", "== != === !==", "< <= > >= in instanceof",
    "<< >> >>>", "+ -", "* / %"};

constexpr Term<Sort> results[] = {
    {{Base::whole},
     "Number parseInt indexOf lastIndexOf findIndex charCodeAt floor ceil round trunc"},
    {{Base::real}, "parseFloat sqrt"},
    {{Base::text},
     "String toString join trim replace replaceAll substring substr charAt repeat "
     "padStart toFixed toUpperCase toLowerCase fromCharCode"},
    {{Base::unknown, 1},
     "Array from fill split map filter slice splice concat sort reverse flat keys values entries"},
    {{Base::truth}, "includes every some startsWith endsWith test"},
    {{Base::other},
     "require log forEach push createInterface readFileSync process.stdin process.stdout"}};

void adjust_field(const Node& node, Node& child) {
  if (child.field == "increment") child.field = "update";
  if (child.field == "parameter") child.field = "parameters";
  if (node.is(Role::declaration) && child.is(Role::declarator)) child.field = "name";
  const bool is_empty_head = node.is(Role::loop) && child.text == ";" && child.field != "body";
  if (is_empty_head || child.type == "optional_chain") {
    child.field = "";
    child.role = Role::other;
  }
}

void adjust(Node& node, const std::vector<Node*>& children) {
  for (Node* child : children) adjust_field(node, *child);
  // With no semicolon, a statement may run on over the comment that follows it.
  if (node.is_statement() && !children.empty()) {
    node.end = children.back()->end;
    node.text = node.text.substr(0, node.end - node.begin);
  }
  const std::string_view sign = node["operator"].text;
  if (node.is(Role::arithmetic) && is_one_of(sign, "=== !== in instanceof"))
    node.role = Role::comparison;
  if (sign == "delete") children.back()->field = "deleted";
  const bool has_fraction = node.text.find_first_of(".eE") != std::string::npos;
  if (node.is(Role::integer) && has_fraction && !node.text.starts_with("0x"))
    node.role = Role::real;
}

void declare(syntax::Scopes& scopes, const Node& node) {
  if (node.is(Role::declarator)) scopes.bind(node["name"], node["value"]);
  const bool binds = node.field == "parameters" ||
                     (node.field == "name" && node.parent().is(Role::declarator, Role::loop));
  if (binds) {
    for (const Node* name : names_in(node)) scopes.bind(*name, {});
  }
  // One that is given a value with no declaration is a global.
  if (node.is(Role::assignment) && scopes.variable_of(node["left"]) == nullptr)
    scopes.bind(node["left"], node["right"]);
}

}  // namespace

std::vector<const syntax::Node*> names_in(const syntax::Node& pattern) {
  if (pattern.is(Role::name)) return {&pattern};
  if (pattern.type == "pair_pattern") return names_in(pattern["value"]);
  if (pattern.type.ends_with("assignment_pattern")) return names_in(pattern["left"]);
  std::vector<const Node*> names;
  if (!pattern.is(Role::list, Role::parameters) && pattern.type != "rest_pattern") return names;
  for (const Node* part : pattern.parts())
    std::ranges::copy(names_in(*part), std::back_inserter(names));
  return names;
}

constinit const syntax::Grammar grammar{.parser = tree_sitter_javascript,
                                        .roles = roles,
                                        .quoted_types = "template_string regex",
                                        .adjust = adjust,
                                        .operators = operators,
                                        .has_static_types = false,
                                        .declare = declare,
                                        .results = results};

}  // namespace puri::javascript
