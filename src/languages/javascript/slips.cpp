#include <algorithm>

#include "languages/javascript/support.hpp"
#include "repair/edits/editor.hpp"

namespace puri::javascript {

namespace slips {
namespace {

using namespace edits;
using syntax::Role;

void follow_with(Editor& editor, Kind kind, double cost, const Node& node,
                 const std::string& more) {
  editor.put(kind, cost, node, {editor.of(node).at_least(Phrase::tightest) + more});
}

void edit_sort(Editor& editor, const Node& node) {
  const Node& comparator = node["arguments"].part(0);
  const Option orders[] = {{"a - b", 2},
                           {"b - a", 2.2},
                           {"a[0] - b[0]", 3},
                           {"a[1] - b[1]", 3},
                           {"a[0] - b[0] || a[1] - b[1]", 3},
                           {"a[1] - b[1] || a[0] - b[0]", 3},
                           {"a.length - b.length || (a < b ? -1 : 1)", 3.4}};
  for (const auto& [order, cost] : orders) {
    if (comparator) {
      editor.replace(Kind::sorting, std::max(cost, 2.8), comparator, "(a, b) => " + order);
    } else {
      append_argument(editor, Kind::sorting, cost, node, "(a, b) => " + order);
    }
  }
}

void edit_call(Editor& editor, const Node& node) {
  const std::string_view called = callee(node).text;
  const Node& first = node["arguments"].part(0);
  const std::string_view next = node.field == "object" ? node.parent()["name"].text : "";
  if (called == "sort") edit_sort(editor, node);
  // `parseInt` goes by a number's text, and so takes 5e-7 for 5.
  if (called == "parseInt" && first["operator"].text == "/")
    editor.replace(Kind::rounding, 1.5, node["function"], "Math.floor");
  if (called == "split" && next != "map")
    follow_with(editor, Kind::conversion, 1.8, node, ".map(Number)");
  if (called == "split" && callee(receiver(node)).text != "trim" && receiver(node))
    follow_with(editor, Kind::conversion, 2, receiver(node), ".trim()");
  if (called == "toString" && next.empty())
    follow_with(editor, Kind::conversion, 2, node, ".trim()");
  if (is_one_of(called, "max min") && !node["arguments"].part(1) && first.is(name, Role::index))
    editor.replace(Kind::wrong_call, 0.8, first, "..." + first.str());
  if (called == "log" && first.is(name, call, Role::index) &&
      editor.scopes.sort_of(first).depth > 0) {
    for (const std::string gap : {" ", "\\n", ""})
      follow_with(editor, Kind::layout, 2.2, first, ".join(\"" + gap + "\")");
  }
}

// What was read is text until it is converted, and `/` keeps the fraction.
void convert(Editor& editor, const Node& node) {
  const Node& parent = node.parent();
  if (node["operator"].text == "/" && !parent.is(arguments))
    editor.put(Kind::rounding, 2.2, node, editor.math("ceil", node.str()));
  const bool is_operand =
      parent.is(arithmetic, comparison, assignment, result) || node.field == "value";
  const syntax::Sort sort = editor.scopes.sort_of(node);
  if (!node.is(name, Role::index, call) || !is_operand || is_written(node)) return;
  if (sort.is(Base::unknown) || sort.is(Base::text))
    editor.put(Kind::conversion, is_one_of(parent["operator"].text, "+ += ===") ? 2.2 : 3.4, node,
               {"Number(" + node.str() + ")"});
}

// Assigning or pushing a list shares it.
void copy_list(Editor& editor, const Node& node) {
  const bool is_kept = node.parent().is(arguments, assignment, declarator) && !is_written(node);
  const int depth = editor.scopes.sort_of(node).depth;
  if (!node.is(name) || !is_kept || depth == 0) return;
  editor.put(Kind::expression, 2.8, node, {"[..." + node.str() + "]"});
  if (depth > 1) follow_with(editor, Kind::expression, 2.8, node, ".map((row) => [...row])");
}

void format_number(Editor& editor, const Node& node) {
  const bool is_filled = node.parent().type == "template_substitution" && editor.is_number(node);
  if (!is_filled && !becomes_text(editor, node)) return;
  for (const auto& [format, cost] : number_formats(editor)) {
    const std::string digits = format.substr(1, format.size() - 2);
    if (format.ends_with('f')) {
      follow_with(editor, Kind::layout, cost, node, ".toFixed(" + digits + ")");
    } else {
      editor.put(Kind::layout, cost, node,
                 {"String(" + node.str() + ").padStart(" + digits + ", \"0\")"});
    }
  }
}

void edit_slips(Editor& editor, const Node& node) {
  if (node.is_guessed) return;
  if (node.is(call)) edit_call(editor, node);
  convert(editor, node);
  copy_list(editor, node);
  format_number(editor, node);
  if (node.is(loop) && node["operator"].text == "in")
    editor.replace(Kind::expression, 1.5, node["operator"], "of");
  if (node.is(declaration) && node["kind"].text == "const")
    editor.replace(Kind::assigning, 3, node["kind"], "let");
}

void adapt_signs(std::string_view sign, std::vector<Option>& others) {
  if (sign == "===")
    others = {{"==", 2.2}, {">=", 2.4}, {"<=", 2.4}, {"!==", 2.6}, {">", 3.4}, {"<", 3.4}};
  if (sign == "!==")
    others = {{"!=", 2.2}, {"===", 2.6}, {">", 2.9}, {"<", 2.9}, {">=", 3.6}, {"<=", 3.6}};
  if (sign == "*") others.push_back({"**", 4.2});
  if (sign == "^") others.push_back({"**", 2});
}

void add_tests(const Editor& editor, const Node& place, std::vector<Test>& tests) {
  for (const auto& [text, more] : editor.variables_for(place, {Base::unknown, 1}, 3)) {
    for (const char* sign : {">", "=="})
      tests.push_back({editor.join({text + ".length"}, sign, {"0"}), 4.6 + more});
  }
}

// How a program gets at its input is the same in all of them.
bool is_boilerplate(const Node& node) {
  const std::string_view called = callee(node.within(call)).text;
  return node.within(arguments) && is_one_of(called, "require readFileSync createInterface");
}

Phrase quotient(const Editor& editor, const Phrase& dividend, const Phrase& divisor) {
  return editor.math("floor", editor.join(dividend, "/", divisor).text);
}

std::string copy(const Editor& /*editor*/, const Variable& table, const std::string& copied) {
  const std::string own = table.name->str();
  return "const " + copied + " = " +
         (table.sort.depth > 1 ? own + ".map((row) => [...row])" : "[..." + own + "]");
}

constexpr Term<std::string_view> spellings[] = {{"===", "=="}, {"!==", "!="}};

constexpr std::string_view confusable[] = {"min max",
                                           "ceil floor round trunc",
                                           "indexOf lastIndexOf",
                                           "pop shift",
                                           "push unshift",
                                           "slice splice",
                                           "substr substring",
                                           "some every",
                                           "find findIndex",
                                           "replace replaceAll",
                                           "toUpperCase toLowerCase",
                                           "startsWith endsWith",
                                           "keys values",
                                           "length size",
                                           "sort reverse",
                                           "parseInt parseFloat"};

}  // namespace
}  // namespace slips

constinit const edits::Idioms idioms{
    .spellings = slips::spellings,
    .new_number = "let ",
    .huge_numbers = "1e15 Infinity",
    .printing = "console stdout",
    .reading = "readFileSync input line",
    .confusable = slips::confusable,
    .library = [](const edits::Editor&) { return std::string("Math."); },
    .quotient = slips::quotient,
    .print = [](const edits::Editor&,
                const std::string& literal) { return "console.log(" + literal + ")"; },
    .exit = [](const syntax::Node&) { return std::string("process.exit()"); },
    .sort =
        [](const edits::Editor&, const syntax::Variable& list) {
          return list.name->str() + ".sort((a, b) => a - b)";
        },
    .copy = slips::copy,
    .adapt_signs = slips::adapt_signs,
    .add_tests = slips::add_tests,
    .is_boilerplate = slips::is_boilerplate,
    .edit_slips = slips::edit_slips,
    .edit_classics = edit_classics};

}  // namespace puri::javascript
