#include "syntax/tree.hpp"

#include <tree_sitter/api.h>

#include <array>
#include <memory>

#include "base/strings.hpp"
#include "syntax/macros.hpp"
#include "syntax/roles.hpp"

extern "C" {
const TSLanguage* tree_sitter_python();
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_java();
}

namespace puri::syntax {
namespace {

// Copies tree-sitter's nodes, whose fields are slow to ask for and differ between its grammars.
struct Copier {
  std::string_view code;
  Dialect dialect;
  std::deque<Node>& nodes;
  TSTreeCursor cursor;

  void copy_children(Node& parent, std::vector<Node*>& children, std::size_t depth) {
    if (depth == deepest_node || !ts_tree_cursor_goto_first_child(&cursor)) return;
    do {
      const TSNode child = ts_tree_cursor_current_node(&cursor);
      const std::string_view type = ts_node_type(child);
      if (type.ends_with("comment") || type == "line_continuation") continue;
      // C++ alone has a node between `a` and `i`, and a macro's values are no condition.
      if (type == "subscript_argument_list" ||
          (parent.type == loop_macro &&
           is_one_of(type, "condition_clause parenthesized_expression comma_expression"))) {
        copy_children(parent, children, depth + 1);
        continue;
      }
      children.push_back(&copy(depth + 1));
      children.back()->above = &parent;
    } while (ts_tree_cursor_goto_next_sibling(&cursor));
    ts_tree_cursor_goto_parent(&cursor);
  }

  Node& copy(std::size_t depth) {
    const TSNode from = ts_tree_cursor_current_node(&cursor);
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    Node& node = nodes.emplace_back(Node{.type = ts_node_type(from),
                                         .field = field == nullptr ? "" : field,
                                         .begin = ts_node_start_byte(from),
                                         .end = ts_node_end_byte(from),
                                         .line = ts_node_start_point(from).row + 1,
                                         .is_named = ts_node_is_named(from),
                                         .is_guessed = ts_node_has_error(from)});
    if (node.type == "if_statement" && !code.substr(node.begin).starts_with("if"))
      node.type = loop_macro;
    std::vector<Node*> children;
    copy_children(node, children, depth);
    node.children.assign(children.begin(), children.end());
    // Python's grammar lets a block run on over the comments that follow it.
    if (dialect == Dialect::python && depth > 0 && !children.empty() &&
        !node.type.starts_with("string") && node.type != "format_specifier")
      node.end = children.back()->end;
    node.text = code.substr(node.begin, node.end - node.begin);
    unify(node, children, dialect);
    return node;
  }
};

}  // namespace

Tree::Tree(std::string code, Dialect dialect) : code_(std::move(code)), dialect_(dialect) {
  const std::array grammars{tree_sitter_python, tree_sitter_c, tree_sitter_cpp, tree_sitter_java};
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), grammars.at(static_cast<std::size_t>(dialect))());
  const bool has_macros = dialect == Dialect::c || dialect == Dialect::cpp;
  const std::string read = has_macros ? with_loop_macros_as_ifs(code_) : code_;
  const std::unique_ptr<TSTree, void (*)(TSTree*)> parsed(
      ts_parser_parse_string(parser.get(), nullptr, read.data(), read.size()), ts_tree_delete);
  Copier copier{code_, dialect, nodes_, ts_tree_cursor_new(ts_tree_root_node(parsed.get()))};
  copier.copy(0);
  ts_tree_cursor_delete(&copier.cursor);
}

}  // namespace puri::syntax
