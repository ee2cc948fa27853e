#include "trace/marker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "syntax/macros.hpp"
#include "trace/loops.hpp"

namespace puri::trace {
namespace {

using syntax::Node;
using syntax::Role;

constexpr std::size_t most_indexes = 4;

bool is_sequence(const Node& node) {
  return node.is(Role::block) || node.type.starts_with("preproc_if") ||
         is_one_of(node.type,
                   "case_statement switch_block_statement_group preproc_else preproc_elif");
}

bool is_runnable(const Node& node) {
  return node.is_statement() || node.is(Role::block) ||
         is_one_of(node.type, "goto_statement yield_statement synchronized_statement");
}

const Node& child_spelt(const Node& node, std::string_view text) {
  const auto found = std::find_if(node.children.rbegin(), node.children.rend(),
                                  [&](const Node* child) { return child->text == text; });
  return found == node.children.rend() ? node["nothing"] : **found;
}

// An unknown macro that opens a loop looks like a call with no semicolon.
bool may_be_body(const Node& statement) {
  const Node& before = statement.previous();
  return before.is_guessed && !before.text.ends_with(';') && !before.text.ends_with('}');
}

}  // namespace

std::string on_one_line(const Node& node) {
  return replace_all(replace_all(node.text, "\r", " "), "\n", " ");
}

Marked Marker::mark() {
  walk(tree_.root());
  marked_.code = syntax::spliced(tree_.code(), std::move(splices_));
  return std::move(marked_);
}

bool Marker::leaves_alone(const Node& node) {
  const auto blamed = alone_.lines.lower_bound(node.line);
  if (!node.is_guessed && (blamed == alone_.lines.end() || *blamed > last_line(node))) return false;
  if (node.is(Role::declaration) || !node.is_guessed) marked_.lines_left_out.insert(node.line);
  return true;
}

void Marker::walk_children(const Node& node) {
  for (const Node* child : node.children) walk(*child);
}

void Marker::walk(const Node& node) {
  if (node.is(Role::function) || is_lambda(node)) return walk_function(node);
  if (function_ != nullptr && is_sequence(node)) return walk_sequence(node);
  if (is_one_of(node.type, "class_body field_declaration_list")) {
    const Node* outer = std::exchange(function_, nullptr);
    visit(node);
    function_ = outer;
    return;
  }
  const auto index = indexes_.find(&node);
  if (index != indexes_.end()) insert(node.begin, index_call(index->second) + "(");
  visit(node);
  if (index != indexes_.end()) insert(node.end, "))");
}

void Marker::walk_function(const Node& function) {
  const Node& body = function["body"];
  if (!body.is(Role::block) || is_stepped_over(function)) return;
  const auto blamed = alone_.functions_at.lower_bound(function.line);
  if ((blamed != alone_.functions_at.end() && *blamed <= last_line(function)) ||
      !body.text.ends_with('}')) {
    marked_.functions_left_out.emplace(is_lambda(function) ? "lambda" : name_of(function));
    return;
  }
  const Node* outer = std::exchange(function_, &function);
  auto outer_locals = std::exchange(locals_, {});
  if (open_function(function)) {
    walk_sequence(body);
    close_function(function);
  }
  function_ = outer;
  locals_ = std::move(outer_locals);
}

void Marker::walk_sequence(const Node& node) {
  const std::size_t outer_locals = locals_.size();
  for (const Node* child : node.children) {
    if (child->type == "ERROR") {
      marked_.lines_left_out.insert(child->line);
    } else if (is_runnable(*child)) {
      walk_statement(*child, may_be_body(*child) && !child->is(Role::declaration));
    } else if (child->type != "explicit_constructor_invocation") {
      walk(*child);
    }
  }
  // The cases of a switch share one scope.
  if (node.is(Role::block)) locals_.resize(outer_locals);
}

// Returns the names whose changes may be anywhere. The others get their indexes noted as they run.
std::string Marker::note_writes(const Node& statement) {
  std::string names;
  for (const Write& write : writes_of(statement, functions_)) {
    const auto& indexes = write.place.indexes;
    if (indexes.empty() || alone_.lines.contains(write.place.root->line)) {
      names += " " + write.word();
      continue;
    }
    for (std::size_t level = 0; level < std::min(indexes.size(), most_indexes); ++level) {
      indexes_[indexes[level]] =
          fmt::format("{}, \"{}\", {}, ", write.place.root->begin, write.place.root->text, level);
    }
  }
  return "\"" + names + " \"";
}

void Marker::walk_statement(const Node& statement, bool is_alone, const std::string& opening) {
  const std::size_t outer_locals = locals_.size();
  const bool is_labelled = statement.type == "labeled_statement";
  const bool is_java = tree_.dialect() == syntax::Dialect::java;
  const bool has_braces = is_alone || needs_block(statement);
  if (has_braces) insert(statement.begin, "{" + opening);
  const std::string writes = statement.is(Role::block) ? "" : note_writes(statement);
  // Nothing may come between a Java loop and its label.
  const bool follows_label = is_java && statement.parent().type == "labeled_statement";
  if (!statement.is(Role::block) && !follows_label && (is_java || !is_labelled) &&
      statement.text != ";" && statement.type != "do_statement")
    insert(statement.begin, step_call("at", statement.line, writes) + ";");

  if (statement.is(Role::block)) {
    walk_sequence(statement);
  } else if (statement.is(Role::loop)) {
    walk_loop(statement, writes);
  } else if (statement.is(Role::branch)) {
    walk(statement["condition"]);
    walk_statement(statement["body"], true);
    const Node& other = statement["alternative"];
    if (other) walk_statement(other.type == "else_clause" ? other["body"] : other, true);
  } else if (is_labelled) {
    const Node& inner = *statement.children.back();
    if (is_runnable(inner)) walk_statement(inner, false);
  } else if (statement.is(Role::result)) {
    walk_return(statement);
  } else if (statement.is(Role::declaration)) {
    if (!statement.is_guessed) walk_children(statement);
    if (!leaves_alone(statement)) insert(statement.end, declare(statement));
  } else if (statement.is(Role::compound) || !statement.is_guessed) {
    walk_children(statement);
  }
  if (has_braces) insert(statement.end, "}");
  if (has_braces || statement.is(Role::loop)) locals_.resize(outer_locals);
}

void Marker::walk_loop(const Node& loop, const std::string& writes) {
  const Node& condition = loop["condition"];
  const auto walk_head = [&] {
    for (const Node* child : loop.children) {
      if (child->field != "body" && child->field != "initializer") walk(*child);
    }
  };
  if (loop.type == "do_statement") {
    walk_statement(loop["body"], true, step_call("turn", loop.line, writes) + ";");
    // Java must still see that such a loop never ends.
    if (condition.bare().text == "true") return;
    insert(condition.begin + 1, step_call("at", condition.line, writes) + " && (");
    walk(condition);
    return insert(condition.end - 1, ")");
  }
  if (loop.type == "while_statement") {
    replace(*loop.children.front(), "for");
    insert(condition.begin + 1, ";");
    walk(condition);
    insert(condition.end - 1, ";" + step_call("again", loop.line, writes));
    return walk_statement(loop["body"], true);
  }
  const std::string turn = step_call("turn", loop.line, writes) + ";";
  for (const Node* child : loop.children) {
    if (child->field == "initializer") walk(*child);
  }
  const std::string opening = declare_loop(loop);
  if (loop.type != "for_statement") {
    if (loop.type != syntax::loop_macro) walk(loop["value"]);
    return walk_statement(loop["body"], true, turn + opening);
  }
  const Node& update = loop["update"];
  insert((update ? update : child_spelt(loop, ")")).begin,
         step_call("again", loop.line, writes) + (update ? "," : ""));
  walk_head();
  walk_statement(loop["body"], true, opening);
}

void Marker::walk_return(const Node& statement) {
  const Node& value = statement.part(0);
  const std::string type = value && !leaves_alone(statement) ? result_type(statement) : "";
  if (type.empty() || value.type == "comma_expression") {
    if (!statement.is_guessed) walk_children(statement);
    return;
  }
  replace(*statement.children.front(), "{" + type + " puri_result =");
  walk_children(statement);
  insert(statement.end, result_call() + "return puri_result;}");
}

}  // namespace puri::trace
