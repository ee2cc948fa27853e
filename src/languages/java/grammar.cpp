#include <algorithm>

#include "languages/java/support.hpp"
#include "syntax/scopes.hpp"

extern "C" const TSLanguage* tree_sitter_java();

namespace puri::java {
namespace {

using syntax::Node;
using syntax::Role;
using syntax::Sort;
using Base = Sort::Base;

constexpr Term<Role> roles[] = {
    {Role::name, "identifier"},
    {Role::integer, "decimal_integer_literal hex_integer_literal"},
    {Role::real, "decimal_floating_point_literal"},
    {Role::string, "string_literal"},
    {Role::character, "character_literal"},
    {Role::boolean, "true false"},
    {Role::arithmetic, "binary_expression"},
    {Role::unary, "unary_expression"},
    {Role::update, "update_expression"},
    {Role::assignment, "assignment_expression"},
    {Role::call, "method_invocation"},
    {Role::member, "field_access"},
    {Role::index, "array_access"},
    {Role::choice, "ternary_expression"},
    {Role::brackets, "parenthesized_expression"},
    {Role::cast, "cast_expression"},
    {Role::list, "array_initializer"},
    {Role::arguments, "argument_list"},
    {Role::parameters, "formal_parameters inferred_parameters"},
    {Role::declarator, "variable_declarator"},
    {Role::parameter, "formal_parameter"},
    {Role::function, "method_declaration constructor_declaration"},
    {Role::lambda, "lambda_expression"},
    {Role::members, "class_body"},
    {Role::block, "block constructor_body"},
    {Role::simple, "expression_statement throw_statement assert_statement"},
    {Role::declaration, "local_variable_declaration field_declaration"},
    {Role::branch, "if_statement"},
    {Role::loop, "for_statement enhanced_for_statement while_statement do_statement"},
    {Role::jump, "break_statement continue_statement"},
    {Role::result, "return_statement"},
    {Role::labelled, "labeled_statement"},
    // The grammar takes a switch statement for an expression.
    {Role::compound, "switch_expression try_statement try_with_resources_statement"}};

constexpr Term<Sort> types[] = {{{Base::unknown}, "var"},
                                {{Base::unknown, 1}, "[ List ArrayList"},
                                {{Base::whole}, "int long short Integer Long"},
                                {{Base::real}, "double float Double"},
                                {{Base::truth}, "boolean Boolean"},
                                {{Base::letter}, "char Character"},
                                {{Base::text}, "String"}};

constexpr Term<Sort> results[] = {
    {{Base::whole}, "size length nextInt nextLong parseInt parseLong count"},
    {{Base::real}, "sqrt nextDouble log"},
    {{Base::text}, "join strip format replace substring toString next nextLine readLine"},
    {{Base::letter}, "charAt"},
    {{Base::unknown, 1}, "split range map reversed sorted toCharArray"},
    {{Base::truth}, "equals empty startsWith endsWith matches"},
    {{Base::other}, "print append sort System.in System.out System.err"}};

void declare(syntax::Scopes& scopes, const Node& owner) {
  if (!owner.is(Role::declaration, Role::parameter, Role::loop)) return;
  for (const Node* declarator : owner.children) {
    const Node& declared = declared_name(*declarator);
    if (declarator->field != "name" || !declared.is(Role::name)) continue;
    Sort sort = scopes.sort_of_declared(*declarator);
    sort.depth += static_cast<int>(std::ranges::count((*declarator)["dimensions"].text, '['));
    scopes.add(declared, owner["type"].text, sort);
  }
}

}  // namespace

constinit const syntax::Grammar grammar{.parser = tree_sitter_java,
                                        .roles = roles,
                                        .pushes_at_front = true,
                                        .declare = declare,
                                        .types = types,
                                        .results = results};

}  // namespace puri::java
