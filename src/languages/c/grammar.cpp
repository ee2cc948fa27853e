#include "languages/c/macros.hpp"
#include "languages/c/support.hpp"
#include "syntax/scopes.hpp"

extern "C" const TSLanguage* tree_sitter_c();
extern "C" const TSLanguage* tree_sitter_cpp();

namespace puri::c_language {
namespace {

using syntax::Node;
using syntax::Role;
using syntax::Sort;
using Base = Sort::Base;

constexpr Term<Role> roles[] = {
    {Role::name, "identifier"},
    {Role::integer, "number_literal"},
    {Role::string, "string_literal"},
    {Role::character, "char_literal"},
    {Role::boolean, "true false"},
    {Role::arithmetic, "binary_expression"},
    {Role::unary, "unary_expression pointer_expression"},
    {Role::update, "update_expression"},
    {Role::assignment, "assignment_expression"},
    {Role::call, "call_expression"},
    {Role::member, "field_expression"},
    {Role::index, "subscript_expression"},
    {Role::choice, "conditional_expression"},
    {Role::brackets, "parenthesized_expression condition_clause"},
    {Role::cast, "cast_expression"},
    {Role::list, "initializer_list"},
    {Role::arguments, "argument_list"},
    {Role::declarator,
     "init_declarator array_declarator pointer_declarator reference_declarator "
     "function_declarator"},
    {Role::parameter, "parameter_declaration optional_parameter_declaration"},
    {Role::function, "function_definition"},
    {Role::lambda, "lambda_expression"},
    {Role::members, "field_declaration_list"},
    {Role::otherwise, "else_clause"},
    {Role::block, "compound_statement"},
    {Role::simple, "expression_statement throw_statement"},
    {Role::declaration, "declaration field_declaration"},
    {Role::branch, "if_statement"},
    {Role::loop, "for_statement for_range_loop while_statement do_statement"},
    {Role::jump, "break_statement continue_statement"},
    {Role::result, "return_statement"},
    {Role::labelled, "labeled_statement"},
    {Role::compound, "switch_statement try_statement"}};

constexpr Term<Sort> types[] = {
    {{Base::unknown}, "auto"},
    {{Base::unknown, 1}, "[ vector"},
    {{Base::whole}, "int long short unsigned ll LL lint int64_t size_t"},
    {{Base::real}, "double float ld"},
    {{Base::truth}, "bool"},
    {{Base::letter}, "char"},
    {{Base::text}, "string"}};

constexpr Term<Sort> results[] = {{{Base::whole}, "size length count strlen"},
                                  {{Base::real}, "sqrt log"},
                                  {{Base::text}, "str replace substr"},
                                  {{Base::truth}, "empty any all"},
                                  {{Base::other}, "open print append sort"}};

// It was given to the parser as an `if`.
bool is_loop_macro(const Node& node) {
  return node.type == "if_statement" && !node.text.starts_with("if");
}

// C++ alone has a node between `a` and `i`, and a macro's values are no condition.
bool is_transparent(const Node& parent, std::string_view type) {
  return type == "subscript_argument_list" ||
         (is_loop_macro(parent) &&
          is_one_of(type, "condition_clause parenthesized_expression comma_expression"));
}

void adjust(Node& node, const std::vector<Node*>& children) {
  if (is_loop_macro(node)) {
    node.type = loop_macro;
    node.role = Role::loop;
  }
  const auto has_any = [&](const char* letters) {
    return node.text.find_first_of(letters) != std::string::npos;
  };
  if (node.is(Role::integer) && has_any(".eE") && !has_any("xX")) node.role = Role::real;
  for (Node* child : children) {
    if (!child->is_named) continue;
    if (node.type == "reference_declarator") child->field = "name";
    if (node.type == "preproc_include") child->role = Role::other;
    if (node.type == loop_macro && !is_one_of(child->field, "body alternative"))
      child->field =
          child == &node.part(0) && child->is(Role::name) && node.part(2) ? "name" : "value";
  }
}

void declare(syntax::Scopes& scopes, const Node& owner) {
  if (!owner.is(Role::declaration, Role::parameter, Role::loop) && owner.type != "preproc_def")
    return;
  for (const Node* declarator : owner.children) {
    const Node& declared = declared_name(*declarator);
    const bool is_prototype =
        declarator->type == "function_declarator" && !owner.within(Role::function);
    if (declarator->field != "name" || !declared.type.ends_with("identifier") || is_prototype)
      continue;
    Sort sort = scopes.sort_of_declared(*declarator);
    for (const Node* layer = declarator; *layer; layer = &(*layer)["name"]) {
      if (is_one_of(layer->type, "array_declarator pointer_declarator")) ++sort.depth;
    }
    scopes.add(declared, owner["type"].text, sort);
  }
}

constexpr syntax::Grammar grammar_with(const TSLanguage* (*parser)()) {
  return {.parser = parser,
          .roles = roles,
          .quoted_types = "raw_string_literal",
          .unparsed_types = "preproc_arg",
          .before_parsing = with_loop_macros_as_ifs,
          .is_transparent = is_transparent,
          .adjust = adjust,
          .declare = declare,
          .types = types,
          .results = results};
}

}  // namespace

constinit const syntax::Grammar c_grammar = grammar_with(tree_sitter_c);
constinit const syntax::Grammar cpp_grammar = grammar_with(tree_sitter_cpp);

}  // namespace puri::c_language
