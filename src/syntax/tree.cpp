#include "syntax/tree.hpp"

#include "syntax/parser.hpp"
#include "syntax/roles.hpp"

namespace puri::syntax {
namespace {

// The name that tree.hpp has for a field. Most grammars agree on the ones that they give.
std::string_view common_field(const Node& node, const Node& child) {
  const std::string_view field = child.field;
  const bool is_first = &child == node.children.front();
  if (field == "consequence") return "body";
  if (field == "declarator") return "name";
  if (field == "init") return "initializer";
  if (field == "operators" || (node.is(assignment) && child.text == "=")) return "operator";
  if (node.is(loop, binding) && field == "left") return "name";
  if (node.is(loop, binding) && field == "right") return "value";
  if (node.is(member, index) && is_first) return "object";
  if (node.is(unary, negation, update)) return child.is_named ? "value" : "operator";
  if (!child.is_named) return field;
  if (node.is(member)) return "name";
  if (node.is(index)) return "index";
  if (node.is(otherwise)) return "body";
  if (node.is(comparison)) return is_first ? "left" : "right";
  return field;
}

// Many grammars have one type for every operator.
Role role_by_operator(const Node& node) {
  const std::string_view sign = node["operator"].text;
  if (node.is(arithmetic) && is_one_of(sign, "< <= > >= == !=")) return comparison;
  if (node.is(arithmetic) && is_one_of(sign, "&& || and or")) return logic;
  if (node.is(unary) && is_one_of(sign, "! not")) return negation;
  return node.role;
}

// Copies tree-sitter's nodes, whose fields are slow to ask for and differ between its grammars.
struct Copier {
  std::string_view code;
  const Grammar& grammar;
  Parse& parse;
  std::deque<Node>& nodes;
  RoleTable roles{grammar};

  void copy_children(Node& parent, std::vector<Node*>& children, std::size_t depth) {
    if (depth == deepest_node || !ts_tree_cursor_goto_first_child(&parse.cursor)) return;
    do {
      const std::string_view type = ts_node_type(parse.node());
      if (is_comment(type)) continue;
      if (grammar.is_transparent != nullptr && grammar.is_transparent(parent, type)) {
        copy_children(parent, children, depth + 1);
        continue;
      }
      children.push_back(&copy(depth + 1));
      children.back()->above = &parent;
    } while (ts_tree_cursor_goto_next_sibling(&parse.cursor));
    ts_tree_cursor_goto_parent(&parse.cursor);
  }

  Node& copy(std::size_t depth) {
    const TSNode from = parse.node();
    const char* field = ts_tree_cursor_current_field_name(&parse.cursor);
    Node& node = nodes.emplace_back(Node{.role = roles.of(from),
                                         .type = ts_node_type(from),
                                         .field = field == nullptr ? "" : field,
                                         .begin = ts_node_start_byte(from),
                                         .end = ts_node_end_byte(from),
                                         .line = ts_node_start_point(from).row + 1,
                                         .is_named = ts_node_is_named(from),
                                         .is_guessed = ts_node_has_error(from)});
    node.text = code.substr(node.begin, node.end - node.begin);
    std::vector<Node*> children;
    copy_children(node, children, depth);
    node.children.assign(children.begin(), children.end());
    for (Node* child : children) child->field = common_field(node, *child);
    node.role = role_by_operator(node);
    if (grammar.adjust != nullptr) grammar.adjust(node, children);
    return node;
  }
};

}  // namespace

Tree::Tree(std::string code, const Grammar& grammar) : code_(std::move(code)), grammar_(grammar) {
  Parse parse(grammar.before_parsing != nullptr ? grammar.before_parsing(code_) : code_, grammar);
  Copier{code_, grammar, parse, nodes_}.copy(0);
}

}  // namespace puri::syntax
