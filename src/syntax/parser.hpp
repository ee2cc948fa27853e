#pragma once

#include <tree_sitter/api.h>

#include <map>
#include <string_view>

#include "syntax/grammar.hpp"

namespace puri::syntax {

/// tree-sitter's own tree of a text, and a cursor that starts at its root.
class Parse {
 public:
  Parse(std::string_view code, const Grammar& grammar) {
    TSParser* parser = ts_parser_new();
    ts_parser_set_language(parser, grammar.parser());
    tree_ = ts_parser_parse_string(parser, nullptr, code.data(), code.size());
    ts_parser_delete(parser);
    cursor = ts_tree_cursor_new(ts_tree_root_node(tree_));
  }
  Parse(const Parse&) = delete;
  Parse& operator=(const Parse&) = delete;
  ~Parse() {
    ts_tree_cursor_delete(&cursor);
    ts_tree_delete(tree_);
  }

  [[nodiscard]] TSNode node() const { return ts_tree_cursor_current_node(&cursor); }

  TSTreeCursor cursor{};

 private:
  TSTree* tree_ = nullptr;
};

inline bool is_comment(std::string_view type) {
  return type.ends_with("comment") || type == "line_continuation";
}

/// The roles of a grammar's types, each looked up once.
class RoleTable {
 public:
  explicit RoleTable(const Grammar& grammar) : grammar_(grammar) {}

  Role of(TSNode node) {
    if (!ts_node_is_named(node)) return Role::other;
    const auto [known, is_new] = roles_.try_emplace(ts_node_symbol(node));
    if (is_new)
      known->second = meaning_of(ts_node_type(node), grammar_.roles).value_or(Role::other);
    return known->second;
  }

 private:
  const Grammar& grammar_;
  std::map<TSSymbol, Role> roles_;
};

}  // namespace puri::syntax
