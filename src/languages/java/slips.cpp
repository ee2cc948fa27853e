#include <algorithm>
#include <set>

#include "languages/common/type_slips.hpp"
#include "languages/java/support.hpp"

namespace puri::java {

namespace slips {
namespace {

using namespace edits;
using syntax::Role;

void compare_by_value(Editor& editor, const Node& node) {
  const std::string_view sign = node["operator"].text;
  const Node& left = node["left"];
  const Node& right = node["right"];
  if (!is_one_of(sign, "== !=") || left.is(integer) || right.is(integer, character)) return;
  const syntax::Sort sort = editor.scopes.sort_of(left);
  const Variable* variable = editor.scopes.variable_of(left);
  const bool is_boxed =
      left.is(call, Role::index) || (variable && is_one_of(variable->type, "Integer Long"));
  if (!sort.is(Base::text) && !right.is(string) && !is_boxed) return;
  editor.put(Kind::identity, sort.is(Base::text) || right.is(string) ? 0.3 : 2, node,
             {(sign == "!=" ? "!" : "") + editor.of(left).at_least(Phrase::tightest) + ".equals(" +
              right.str() + ")"});
}

// The boxed type, and the calls that read a value of it.
void follow_in_library(const Editor& /*editor*/, const Node& within,
                       const std::set<const Variable*>& /*declared*/, const Widening& widening,
                       Splices& splices) {
  if (widening.to != "long") return;
  for (const Node* word : within.subtree()) {
    if (!word->children.empty()) continue;
    if (word->text == "Integer") splices.push_back(instead_of(*word, "Long"));
    if (is_one_of(word->text, "nextInt parseInt"))
      splices.push_back(instead_of(*word, replace_all(word->text, "Int", "Long")));
  }
  std::ranges::sort(splices);
}

void edit_slips(Editor& editor, const Node& node) {
  if (node.is(comparison) && !node.is_guessed) compare_by_value(editor, node);
  if (becomes_text(editor, node)) {
    for (const auto& [format, cost] : number_formats(editor))
      editor.put(Kind::layout, cost, node,
                 {"String.format(\"%" + format + "\", " + node.str() + ")"});
  }
  if (const Node& called = callee(node); node.is(call) && is_one_of(called.text, "print println"))
    editor.replace(Kind::layout, 2.3, called, called.text == "print" ? "println" : "print");
  if (node.text == "System.err") editor.replace(Kind::wrong_call, 2.3, node["name"], "out");
  edit_types(editor, node,
             {.wide = "long", .follow = follow_in_library, .widens_throughout = false});
  if (editor.is_printed(node) && editor.is_number(node) && !node.is(integer)) {
    cast_to(editor, Kind::conversion, 3.4, node, "long");
    cast_to(editor, Kind::conversion, 3.8, node, "char");
  }
  if (node.parent().type == "dimensions_expr") enlarge_array(editor, node);
}

std::string sort(const Editor& /*editor*/, const Variable& container) {
  const std::string helper = contains(container.type, "<") ? "Collections" : "Arrays";
  return "java.util." + helper + ".sort(" + container.name->str() + ")";
}

std::string clear(const Editor& /*editor*/, const Variable& variable) {
  return contains(variable.type, "<") ? variable.name->str() + ".clear()" : "";
}

std::string copy(const Editor& /*editor*/, const Variable& table, const std::string& copied) {
  const std::string own = table.name->str();
  const std::string row = std::string(table.type.substr(0, table.type.find('['))) + "[]";
  if (contains(table.type, "<") || table.sort.depth > 2) return "";
  if (table.sort.depth < 2) return row + " " + copied + " = " + own + ".clone()";
  return row + "[] " + copied + " = java.util.Arrays.stream(" + own + ").map(" + row +
         "::clone).toArray(" + row + "[]::new)";
}

constexpr std::string_view confusable[] = {"min max",
                                           "ceil floor round",
                                           "indexOf lastIndexOf",
                                           "pollFirst pollLast",
                                           "addFirst addLast",
                                           "peek poll",
                                           "first last",
                                           "higher ceiling",
                                           "lower floor",
                                           "toUpperCase toLowerCase",
                                           "isUpperCase isLowerCase",
                                           "startsWith endsWith",
                                           "equals contains matches",
                                           "next nextLine",
                                           "sort reverse",
                                           "first second"};

}  // namespace
}  // namespace slips

constinit const edits::Idioms idioms{
    .huge_numbers = "2_000_000_000 4_000_000_000_000_000_000L",
    .largest_int = "Integer.MAX_VALUE",
    .smallest_int = "Integer.MIN_VALUE",
    .truth_is_a_number = false,
    .printing = "print println printf write",
    .reading = "input read readLine next nextInt nextLong nextLine nextDouble nextToken",
    .confusable = slips::confusable,
    .library = [](const edits::Editor&) { return std::string("Math."); },
    .print = [](const edits::Editor&,
                const std::string& literal) { return "System.out.println(" + literal + ")"; },
    .exit = [](const syntax::Node&) { return std::string("return"); },
    .sort = slips::sort,
    .clear = slips::clear,
    .copy = slips::copy,
    .edit_slips = slips::edit_slips,
    .edit_classics = edit_classics};

}  // namespace puri::java
