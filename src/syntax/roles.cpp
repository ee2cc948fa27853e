#include "syntax/roles.hpp"

#include <map>

#include "base/strings.hpp"
#include "syntax/macros.hpp"

namespace puri::syntax {
namespace {

std::map<std::string, Role, std::less<>> roles_by_type() {
  const std::pair<Role, const char*> table[] = {
      {name, "identifier"},
      {integer, "integer number_literal decimal_integer_literal hex_integer_literal"},
      {real, "float decimal_floating_point_literal"},
      {string, "string string_literal"},
      {character, "char_literal character_literal"},
      {boolean, "true false"},
      {arithmetic, "binary_operator binary_expression"},
      {comparison, "comparison_operator"},
      {logic, "boolean_operator"},
      {negation, "not_operator"},
      {unary, "unary_operator unary_expression pointer_expression"},
      {update, "update_expression"},
      {assignment, "assignment augmented_assignment assignment_expression"},
      {call, "call call_expression method_invocation"},
      {member, "attribute field_expression field_access"},
      {index, "subscript subscript_expression array_access"},
      {slice, "slice"},
      {choice, "conditional_expression ternary_expression"},
      {brackets, "parenthesized_expression condition_clause"},
      {cast, "cast_expression"},
      {list,
       "list tuple set expression_list pattern_list tuple_pattern initializer_list "
       "array_initializer"},
      {arguments, "argument_list"},
      {declarator,
       "init_declarator array_declarator pointer_declarator reference_declarator "
       "function_declarator variable_declarator"},
      {parameter, "parameter_declaration optional_parameter_declaration formal_parameter"},
      {function, "function_definition method_declaration constructor_declaration"},
      {block, "module block compound_statement constructor_body"},
      {simple, "expression_statement throw_statement assert_statement delete_statement"},
      {declaration, "declaration local_variable_declaration field_declaration"},
      {branch, "if_statement elif_clause"},
      {loop,
       "for_statement for_range_loop enhanced_for_statement while_statement do_statement "
       "loop_macro"},
      {jump, "break_statement continue_statement"},
      {result, "return_statement"},
      {compound,
       "switch_statement try_statement with_statement labeled_statement "
       "try_with_resources_statement"}};
  std::map<std::string, Role, std::less<>> roles;
  for (const auto& [role, types] : table) {
    for (const std::string& type : words_of(types)) roles[type] = role;
  }
  return roles;
}

std::string_view common_field(const Node& node, const Node& child, Dialect dialect) {
  const std::string_view field = child.field;
  if (field == "consequence") return "body";
  if (node.type == loop_macro && child.is_named && field != "alternative")
    return &child == &node.part(0) && child.is(name) && node.part(2) ? "name" : "value";
  if (field == "declarator") return "name";
  if (field == "init") return "initializer";
  if (field == "operators" || (node.is(assignment) && child.text == "=")) return "operator";
  if (node.is(loop) || node.type == "for_in_clause")
    return field == "left" ? "name" : field == "right" ? "value" : field;
  if (node.is(member, index) && &child == node.children.front()) return "object";
  if (node.is(member) && child.is_named) return "name";
  if (node.is(index) && child.is_named) return "index";
  if (node.is(unary, negation, update)) return child.is_named ? "value" : "operator";
  if (!child.is_named || !field.empty()) return field;
  if (node.type == "else_clause") return "body";
  if (node.type == "reference_declarator") return "name";
  if (node.is(comparison)) return &child == node.children.front() ? "left" : "right";
  if (node.is(choice) && dialect == Dialect::python)
    return &child == &node.part(0) ? "body" : &child == &node.part(1) ? "condition" : "alternative";
  return field;
}

// The grammars of C and Java have one type for every operator, and C's has one for every number.
Role refined_role(const Node& node) {
  const std::string_view sign = node["operator"].text;
  if (node.is(arithmetic) && is_one_of(sign, "< <= > >= == !=")) return comparison;
  if (node.is(arithmetic) && is_one_of(sign, "&& || and or")) return logic;
  if (node.is(unary) && is_one_of(sign, "! not")) return negation;
  if (node.type == "number_literal" && node.text.find_first_of("xX") == std::string::npos &&
      node.text.find_first_of(".eE") != std::string::npos)
    return real;
  // Java's grammar takes a switch statement for an expression.
  return node.type == "switch_expression" ? compound : node.role;
}

}  // namespace

void unify(Node& node, const std::vector<Node*>& children, Dialect dialect) {
  static const auto roles = roles_by_type();
  const auto known = roles.find(node.type);
  node.role = known == roles.end() || !node.is_named ? other : known->second;
  for (Node* child : children) child->field = common_field(node, *child, dialect);
  node.role = refined_role(node);
}

}  // namespace puri::syntax
