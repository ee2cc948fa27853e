#include <algorithm>
#include <set>

#include "languages/common/classics.hpp"
#include "languages/python/support.hpp"
#include "languages/python/texts.hpp"

namespace puri::python {

namespace classics {
namespace {

using namespace edits;
using syntax::Role;

constexpr Classic outer_variable{ids::outer_variable, msg::outer_variable};
constexpr Classic line_end_kept{ids::line_end_kept, msg::line_end_kept};
constexpr Classic mutable_default{ids::mutable_default, msg::mutable_default};
constexpr Classic rounds_to_even{ids::rounds_to_even, msg::rounds_to_even};

bool makes_container(const Node& node) {
  if (node["operator"].text == "*")
    return makes_container(node["left"]) || makes_container(node["right"]);
  return node.type == "list" || node.is(collection) ||
         is_one_of(callee(node).text, "list set dict deque");
}

// [row] * n, with each level of it made anew.
std::string unshared(const Node& node) {
  const bool is_reversed = node["right"].type == "list";
  const Node& rows = node[is_reversed ? "right" : "left"];
  const Node& count = node[is_reversed ? "left" : "right"];
  if (node["operator"].text != "*" || rows.type != "list" || rows.part(1) ||
      !makes_container(rows.part(0)))
    return node.str();
  return "[" + unshared(rows.part(0)) + " for _ in range(" + count.bare().str() + ")]";
}

void separate_rows(Editor& editor, const Node& node) {
  if (!node.is(arithmetic)) return;
  if (const std::string text = unshared(node); text != node.text)
    editor.add_classic(shared_rows, node, {instead_of(node, text)});
}

// What `a`, `a[:]`, `a.copy()`, `copy(a)` or `list(a)` is made from.
const Node& original_of(const Node& node) {
  if (node.is(Role::index) && node["index"].text == ":") return node["object"];
  if (!is_one_of(callee(node).text, "copy list")) return node;
  return node["arguments"].part(0) ? node["arguments"].part(0) : receiver(node);
}

void copy_list(Editor& editor, const Node& node) {
  const Node& parent = node.parent();
  const bool is_kept = (node.field == "right" && parent["operator"].text == "=") ||
                       (parent.is(arguments) && callee(parent.parent()).text == "append");
  const Node& original = original_of(node);
  if (!is_kept || !original.is(name)) return;
  const int depth = editor.scopes.sort_of(original).depth;
  const bool is_half_copied = &original != &node;
  if (depth > 1 || is_half_copied)
    editor.add_classic(shared_list, node,
                       {instead_of(node, "[row[:] for row in " + original.str() + "]")},
                       is_half_copied ? 0.6 : 1.2);
  if (depth < 2 && !is_half_copied && (depth == 1 || parent.is(arguments)))
    editor.add_classic(shared_list, node, wrapped("", node, "[:]"), depth == 1 ? 1.2 : 2.4);
}

bool is_declared_outer(const Node& owner, std::string_view variable) {
  return std::ranges::any_of(owner["body"].parts(), [&](const Node* statement) {
    return is_one_of(statement->type, "global_statement nonlocal_statement") &&
           std::ranges::count(statement->parts(), variable, &Node::text) > 0;
  });
}

// An assignment makes a name local to its whole function.
void reach_outwards(Editor& editor, const Node& node) {
  if (!node.is(function) || !node["body"].part(0)) return;
  std::map<std::string, std::pair<const Node*, std::string>> by_keyword;
  for (const Variable& own : editor.scopes.all()) {
    const std::string_view wanted = own.name->text;
    if (own.scope != &node || !own.name->parent().is(assignment) || is_declared_outer(node, wanted))
      continue;
    const auto outer = std::ranges::find_if(editor.scopes.all(), [&](const Variable& another) {
      return another.name->text == wanted && another.scope != &node && another.scope->holds(node);
    });
    if (outer == editor.scopes.all().end()) continue;
    const std::string keyword = outer->scope->is(function) ? "nonlocal " : "global ";
    if (const auto splices = editor.before(node["body"].part(0), keyword + own.name->str()))
      editor.add_classic(outer_variable, *own.name, *splices, 0.4);
    auto& [first, names] = by_keyword[keyword];
    if (first == nullptr) first = own.name;
    names += (names.empty() ? "" : ", ") + own.name->str();
  }
  for (const auto& [keyword, all] : by_keyword) {
    const auto splices = editor.before(node["body"].part(0), keyword + all.second);
    if (splices && contains(all.second, ","))
      editor.add_classic(outer_variable, *all.first, *splices, 0.5);
  }
}

bool keeps_line_end(const Editor& editor, const Node& node) {
  if (!node.is(call)) return false;
  const Variable* renamed = editor.scopes.variable_of(node["function"]);
  const Node& called = renamed != nullptr ? renamed->name->parent()["right"] : node["function"];
  if (!called.text.ends_with("readline")) return false;
  const std::string_view next = node.field == "object" ? node.parent()["name"].text : "";
  const std::string_view outer =
      node.parent().is(arguments) ? callee(node.parent().parent()).text : "";
  return !is_one_of(next, "strip rstrip split") && !is_one_of(outer, "int float");
}

bool is_real_division(const Editor& /*editor*/, const Node& node) {
  return is_one_of(node["operator"].text, "/ /=") && node.is(arithmetic, assignment);
}

// Whoever makes such a slip makes it everywhere, so one edit mends all of them.
void mend_each(Editor& editor, const Classic& classic, double doubt,
               bool (*has_slip)(const Editor&, const Node&), syntax::Splice (*mend)(const Node&)) {
  Splices all;
  const Node* first = nullptr;
  for (const Node& node : editor.tree.nodes()) {
    if (!node.is_named || !has_slip(editor, node)) continue;
    if (first == nullptr) first = &node;
    editor.add_classic(classic, node, {all.emplace_back(mend(node))}, doubt);
  }
  if (all.size() > 1) editor.add_classic(classic, *first, std::move(all), doubt + 0.1);
}

void renew_default(Editor& editor, const Node& node) {
  const Node& value = node["value"];
  if (!is_one_of(node.type, "default_parameter typed_default_parameter") || !makes_container(value))
    return;
  const std::string own = node["name"].str();
  auto splices = editor.before(node.within(function)["body"].part(0),
                               editor.guarded(own + " is None", {own + " = " + value.str()}));
  if (!splices) return;
  splices->insert(splices->begin(), instead_of(value, "None"));
  editor.add_classic(mutable_default, node, std::move(*splices));
}

void edit_call(Editor& editor, const Node& node) {
  const std::string_view called = callee(node).text;
  const Node& first = node["arguments"].part(0);
  if (called == "round" && first && !node["arguments"].part(1))
    editor.add_classic(
        rounds_to_even, node,
        {instead_of(node, "int(" + editor.join(editor.of(first), "+", {"0.5"}).text + ")")}, 0.8);
  if (called == "int" && first["operator"].text == "/") {
    const Phrase quotient = editor.quotient(editor.of(first["left"]), editor.of(first["right"]));
    editor.add_classic(
        real_division, node,
        {instead_of(node, quotient.at_least(binding_needed(node, editor.tree.grammar())))}, 0.7);
  }
  if (called == "split" && node.parent().is(assignment) && node.parent()["left"].is(name))
    editor.add_classic(numbers_as_text, node, wrapped("list(map(int, ", node, "))"), 1.6);
}

}  // namespace
}  // namespace classics

void edit_classics(edits::Editor& editor, const syntax::Node& node) {
  using namespace classics;
  separate_rows(editor, node);
  copy_list(editor, node);
  reach_outwards(editor, node);
  renew_default(editor, node);
  copy_what_is_iterated(editor, node, "remove pop popleft append insert add discard", "list(", ")");
  if (node.is(call)) edit_call(editor, node);
  if (node.parent()) return;
  mend_each(editor, line_end_kept, 0.3, keeps_line_end,
            [](const Node& read) { return syntax::insertion(read.end, ".rstrip()"); });
  mend_each(editor, real_division, 0.9, is_real_division, [](const Node& division) {
    return syntax::insertion(division["operator"].begin, "/");
  });
}

}  // namespace puri::python
