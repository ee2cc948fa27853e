#include "trace/instrumenter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "trace/loops.hpp"

namespace puri::trace {
namespace {

using syntax::Node;
using syntax::Role;

constexpr std::size_t most_indexes = 4;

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

Instrumented Instrumenter::instrument() {
  walk(tree_.root());
  instrumented_.code = syntax::spliced(tree_.code(), std::move(splices_));
  return std::move(instrumented_);
}

bool Instrumenter::steps_over(const Node& function) const {
  const bool is_constructor =
      function.is(Role::function) && !function["type"] && name_of(function) != "main";
  return is_stepped_over(function) || (is_constructor && !has_loop(function));
}

bool Instrumenter::leaves_alone(const Node& node) {
  const auto blamed = alone_.lines.lower_bound(node.line);
  if (!node.is_guessed && (blamed == alone_.lines.end() || *blamed > last_line(node))) return false;
  if (node.is(Role::declaration) || !node.is_guessed)
    instrumented_.lines_left_out.insert(node.line);
  return true;
}

void Instrumenter::walk_children(const Node& node) {
  for (const Node* child : node.children) walk(*child);
}

void Instrumenter::walk(const Node& node) {
  if (node.is(Role::function, Role::lambda) || (is_sequence(node) && !node.parent()))
    return walk_function(node);
  if (function_ != nullptr && is_sequence(node)) return walk_sequence(node);
  if (node.is(Role::members)) {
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

void Instrumenter::walk_function(const Node& function) {
  // A script's own lines are a function too.
  const bool is_script = !function.parent();
  const Node& body = is_script ? function : function["body"];
  if (!is_script && (!body.is(Role::block) || steps_over(function))) return;
  const auto blamed = alone_.functions_at.lower_bound(function.line);
  if ((blamed != alone_.functions_at.end() && *blamed <= last_line(function)) ||
      (!is_script && !body.text.ends_with('}'))) {
    instrumented_.functions_left_out.emplace(function.is(Role::lambda) ? "lambda"
                                                                       : name_of(function));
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

void Instrumenter::walk_sequence(const Node& node) {
  const std::size_t outer_locals = locals_.size();
  for (const Node* child : node.children) {
    if (child->type == "ERROR") {
      instrumented_.lines_left_out.insert(child->line);
    } else if (is_runnable(*child)) {
      walk_statement(*child, may_be_body(*child) && !child->is(Role::declaration));
    } else {
      walk(*child);
    }
  }
  // The cases of a switch share one scope.
  if (node.is(Role::block)) locals_.resize(outer_locals);
}

// Returns the names whose changes may be anywhere. The others get their indexes noted as they run.
std::string Instrumenter::note_writes(const Node& statement) {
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

void Instrumenter::walk_statement(const Node& statement, bool is_alone,
                                  const std::string& opening) {
  const std::size_t outer_locals = locals_.size();
  const bool is_labelled = statement.is(Role::labelled);
  const bool has_braces = is_alone || needs_block(statement);
  if (has_braces) insert(statement.begin, "{" + opening);
  const std::string writes = statement.is(Role::block) ? "" : note_writes(statement);
  // Of a label and its statement, only one is a step.
  const bool is_other_half =
      labels_name_loops() ? statement.parent().is(Role::labelled) : is_labelled;
  if (!statement.is(Role::block) && !is_other_half && statement.text != ";" &&
      statement.type != "do_statement")
    insert(statement.begin, step_call("at", statement.line, writes) + ";");

  if (statement.is(Role::block)) {
    walk_sequence(statement);
  } else if (statement.is(Role::loop)) {
    walk_loop(statement, writes);
  } else if (statement.is(Role::branch)) {
    walk(statement["condition"]);
    walk_statement(statement["body"], true);
    const Node& other = statement["alternative"];
    if (other) walk_statement(other.is(Role::otherwise) ? other["body"] : other, true);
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

void Instrumenter::walk_loop(const Node& loop, const std::string& writes) {
  const Node& condition = loop["condition"];
  const auto walk_head = [&] {
    for (const Node* child : loop.children) {
      if (child->field != "body" && child->field != "initializer") walk(*child);
    }
  };
  if (loop.type == "do_statement") {
    walk_statement(loop["body"], true, step_call("turn", loop.line, writes) + ";");
    // A compiler must still see that such a loop never ends.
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
    walk(loop["value"]);
    return walk_statement(loop["body"], true, turn + opening);
  }
  const Node& update = loop["update"];
  insert((update ? update : child_spelt(loop, ")")).begin,
         step_call("again", loop.line, writes) + (update ? "," : ""));
  walk_head();
  walk_statement(loop["body"], true, opening);
}

void Instrumenter::walk_return(const Node& statement) {
  const Node& value = statement.part(0);
  const std::string type = value && !leaves_alone(statement) ? result_type(statement) : "";
  if (type.empty()) {
    if (!statement.is_guessed) walk_children(statement);
    return;
  }
  replace(*statement.children.front(), "{" + type + " puri_result =");
  walk_children(statement);
  insert(statement.end, result_call() + "return puri_result;}");
}

}  // namespace puri::trace
