
#include "languages/python/support.hpp"
#include "repair/edits/editor.hpp"

namespace puri::python {

namespace slips {
namespace {

using namespace edits;
using syntax::Role;

// Whoever takes `^` for a power does so all along the line.
void raise_throughout(Editor& editor, const Node& node) {
  Splices splices;
  for (const Node* inner : node.subtree()) {
    if (inner->text == "^" && !inner->is_named) splices.push_back(instead_of(*inner, "**"));
  }
  if (splices.size() > 1) editor.add(Kind::operation, 2, node, std::move(splices));
}

void shift_range(Editor& editor, const Node& node) {
  const Node& given = node["arguments"];
  const Node& first = given.part(0);
  const Node& second = given.part(1);
  if (!first) return;
  if (!second) {
    editor.replace(Kind::off_by_one, 2, first, "1, " + first.str());
    editor.replace(Kind::off_by_one, 2.2, first, "1, " + moved_by(editor, first, 1));
    for (const auto& [text, more] : editor.variables_for(node, {}, 4))
      editor.replace(Kind::expression, 4.4 + more, first, text + ", " + first.str());
  } else {
    for (const int by : {1, -1}) {
      editor.add(Kind::off_by_one, 2.6, node,
                 {instead_of(first, moved_by(editor, first, by)),
                  instead_of(second, moved_by(editor, second, by))});
    }
  }
  if (given.part(2)) editor.put(Kind::loop_direction, 4, node, {"reversed(" + node.str() + ")"});
}

void reverse_range(Editor& editor, const Node& node) {
  const Node& range = node["value"];
  if (callee(range).text != "range") return;
  const auto bounds = range["arguments"].parts();
  const auto write = [&](const std::string& text) {
    editor.replace(Kind::loop_direction, 3, range["arguments"], "(" + text + ")");
  };
  if (bounds.size() == 1) write(moved_by(editor, *bounds[0], -1) + ", -1, -1");
  if (bounds.size() == 2)
    write(moved_by(editor, *bounds[1], -1) + ", " + moved_by(editor, *bounds[0], -1) + ", -1");
  if (bounds.size() == 3 && integer_of(*bounds[2]) == -1)
    write(moved_by(editor, *bounds[1], 1) + ", " + moved_by(editor, *bounds[0], 1));
}

void edit_call(Editor& editor, const Node& node) {
  const std::string_view called = callee(node).text;
  const Node& given = node["arguments"];
  const Node& first = given.part(0);
  if (called == "range") shift_range(editor, node);
  if (called == "print") {
    if (!given.part(1) && first.is(name, call, Role::index) &&
        !editor.scopes.sort_of(first).may_be_number()) {
      const std::string spread = "*" + editor.of(first).at_least(Phrase::tightest);
      editor.replace(Kind::layout, 2.2, first, spread);
      editor.replace(Kind::layout, 2.8, first, spread + ", sep=\"\"");
    }
    for (const char* keyword : {"sep=\"\"", "end=\"\"", "end=\" \""})
      append_argument(editor, Kind::layout, 3.4, node, keyword);
  }
  if (called == "split" && !node.parent().is(arguments))
    editor.put(Kind::conversion, 2.8, node, {"list(map(int, " + node.str() + "))"});
  if (is_one_of(called, "all any") && first.is(name) && !given.part(1))
    editor.put(Kind::expression, 4.4, node, {first.str() + "[-1]"});
  if (called == "product" && given.part(1)["name"].text == "repeat") {
    const std::string count = given.part(1)["value"].str();
    for (const std::string other : {"permutations", "combinations"})
      editor.add(Kind::wrong_call, 3, node,
                 {instead_of(callee(node), other), instead_of(given.part(1), count)});
  }
  if (called == "pop" && !first) append_argument(editor, Kind::wrong_call, 3.4, node, "0");
  if (!is_one_of(called, "sort sorted")) return;
  append_argument(editor, Kind::sorting, 2.8, node, "reverse=True");
  const Node& keyword = given.part(called == "sorted" ? 1 : 0);
  if (keyword && called == "sort") editor.replace(Kind::sorting, 3, keyword, "");
  for (const std::string key : {"x[1]", "(x[1], x[0])", "(x[0], -x[1])", "(-x[0], x[1])",
                                "(x[1], -x[0])", "(len(x), x)", "int(x)"}) {
    if (keyword["name"].text == "key") {
      editor.replace(Kind::sorting, 3, keyword["value"], "lambda x: " + key);
    } else {
      append_argument(editor, Kind::sorting, 3.2, node, "key=lambda x: " + key);
    }
  }
}

// The ways to turn one kind of value into another.
void convert(Editor& editor, const Node& node) {
  const Node& parent = node.parent();
  const bool is_whole_value = parent.is(arguments, result, comparison) ||
                              (parent.is(arithmetic) && node.is(call, Role::index)) ||
                              (parent.is(assignment) && node.field == "right") ||
                              (parent.is(loop) && node.field == "value");
  if (!is_whole_value || is_written(node) || callee(node).text == "range") return;
  const syntax::Sort sort = editor.scopes.sort_of(node);
  const std::string own = editor.of(node).at_least(Phrase::tightest);
  const auto wrap = [&](Kind kind, double cost, const std::string& called) {
    if (callee(node).text != called)
      editor.put(kind, cost, node, {called + "(" + node.str() + ")"});
  };
  if (sort.depth == 0 && !sort.is(Base::whole)) wrap(Kind::conversion, 3.8, "int");
  if (sort.depth == 0 && parent.is(comparison)) wrap(Kind::conversion, 5, "str");
  if (sort.depth == 0 && !sort.is(Base::text)) return;
  wrap(Kind::sorting, 4.2, "sorted");
  wrap(Kind::conversion, 4.6, "set");
  wrap(Kind::conversion, 5, "len");
  for (const char* part : {"[::-1]", "[:]", "[1:]", "[:-1]"})
    editor.put(part[2] == ':' ? Kind::order : Kind::expression, 4.6, node, {own + part});
}

// A number that is printed with the wrong decimals, or without its leading zeros.
void format_number(Editor& editor, const Node& node) {
  const bool is_str = node.is(call) && callee(node).text == "str";
  const bool is_filled = node.parent().type == "interpolation";
  if (!is_str && !becomes_text(editor, node) && !(is_filled && editor.is_number(node))) return;
  for (const auto& [format, cost] : number_formats(editor)) {
    if (is_filled) {
      editor.add(Kind::layout, cost, node, {{node.end, node.parent().end - 1, ":" + format}});
    } else {
      const Node& value = is_str ? node["arguments"].part(0) : node;
      editor.put(Kind::layout, cost, node, {"format(" + value.str() + ", \"" + format + "\")"});
    }
  }
}

void summarise_list(Editor& editor, const Node& node) {
  if (!is_replaceable_number(editor, node) || editor.reads_input(node)) return;
  if (!is_outcome(editor, node) && !is_bound(node)) return;
  for (const auto& [text, more] : editor.variables_for(node, {Base::unknown, 1}, 4)) {
    for (const std::string summary : {"max", "min", "sum", "len"})
      editor.put(Kind::expression, 4.6 + more, node, {summary + "(" + text + ")"});
  }
}

void edit_slice(Editor& editor, const Node& node) {
  const Node& place = node["index"];
  if (!place || is_written(node)) return;
  if (!place.is(slice)) {
    editor.replace(Kind::expression, 4.6, place, place.str() + ":");
    editor.replace(Kind::expression, 4.6, place, "-1");
    return;
  }
  editor.put(Kind::extra_term, 3.6, node, editor.of(node["object"]));
  for (const Node* bound : place.parts()) editor.replace(Kind::off_by_one, 3.4, *bound, "");
  // Whoever counts from 1, or takes the end to be included, has both ends wrong.
  const auto ends = place.parts();
  for (int from = -2; ends.size() == 2 && from <= 2; ++from) {
    for (const int to : {1, -1}) {
      if (from != 0)
        editor.add(Kind::off_by_one, 2.4 + 0.5 * std::abs(from), node,
                   {instead_of(*ends[0], moved_by(editor, *ends[0], from)),
                    instead_of(*ends[1], moved_by(editor, *ends[1], to))});
    }
  }
}

// Cells that several searches share: a loop has listed them, and their marks have to go after it.
void unmark_listed_cells(Editor& editor, const Node& node) {
  const auto within = node["body"].subtree();
  for (const Node* marking : within) {
    if (!is_mark(editor, *marking)) continue;
    const Node& cell = marking->part(0)["left"];
    const Node& row = cell["object"]["index"];
    const std::string place = (row ? row.str() + ", " : "") + cell["index"].str();
    for (const Node* listing : within) {
      const std::string_view listed = (*listing)["arguments"].part(0).text;
      if (callee(*listing).text != "append" || (listed != place && listed != "(" + place + ")"))
        continue;
      editor.insert_after(Kind::reset, 3.6, node,
                          "for " + place + " in " + receiver(*listing).str() +
                              editor.suite_of({cell.str() + " = False"}));
    }
  }
}

void edit_slips(Editor& editor, const Node& node) {
  if (node.is(simple, result)) raise_throughout(editor, node);
  format_number(editor, node);
  if (node.is(loop) && !node.is_guessed) {
    reverse_range(editor, node);
    unmark_listed_cells(editor, node);
  }
  if (node.is(Role::index)) edit_slice(editor, node);
  summarise_list(editor, node);
  if (node.is(name, call, Role::index, arithmetic)) convert(editor, node);
  if (node.is(call) && !node.is_guessed) edit_call(editor, node);
  if (node.is(jump) && node.within(loop)) editor.replace(Kind::flow, 3.2, node, "exit()");
}

void adapt_signs(std::string_view sign, std::vector<Option>& others) {
  if (sign == "*") others.push_back({"**", 4.2});
  if (sign == "^") others.push_back({"**", 2});
  if (sign == "/" || sign == "/=") {
    others.push_back({"/" + std::string(sign), 1.5});
  } else if (sign != "//") {
    for (Option& option : others) option.text = replace_all(option.text, "/", "//");
  }
}

void add_tests(const Editor& editor, const Node& place, std::vector<Test>& tests) {
  for (const auto& [text, more] : editor.variables_for(place, {Base::unknown, 1}, 3)) {
    tests.push_back({{text}, 4.6 + more});
    tests.push_back({editor.join({"len(" + text + ")"}, "==", {"1"}), 5 + more});
  }
  // What is added to a set is often what should have been looked up in it.
  for (const Node* inner : place.within(loop).subtree()) {
    const Node& item = (*inner)["arguments"].part(0);
    if (callee(*inner).text != "add" || !item || !editor.can_stand_at(*inner, place)) continue;
    for (const char* sign : {"in", "not in"})
      tests.push_back({editor.join(editor.of(item), sign, editor.of(receiver(*inner))), 3.6});
  }
}

bool is_main_guard(const Node& node) {
  const Node& test = node.is(comparison) ? node : node.parent();
  return test.is(comparison) && contains(test.text, "__name__");
}

Phrase quotient(const Editor& editor, const Phrase& dividend, const Phrase& divisor) {
  return editor.join(dividend, "//", divisor);
}

std::string copy(const Editor& /*editor*/, const Variable& table, const std::string& copied) {
  const std::string own = table.name->str();
  return copied + " = " + (table.sort.depth > 1 ? "[row[:] for row in " + own + "]" : own + "[:]");
}

constexpr Term<std::string_view> spellings[] = {{"and", "&&"}, {"or", "||"}};

constexpr std::string_view confusable[] = {"min max",
                                           "ceil floor round",
                                           "abs fabs",
                                           "bisect_left bisect_right",
                                           "find rfind",
                                           "any all",
                                           "pop popleft",
                                           "append appendleft extend",
                                           "upper lower",
                                           "isupper islower",
                                           "startswith endswith",
                                           "permutations combinations",
                                           "keys values",
                                           "remove discard",
                                           "sort reverse"};

}  // namespace
}  // namespace slips

constinit const edits::Idioms idioms{
    .spellings = slips::spellings,
    .negation = "not ",
    .truth = "True",
    .falsehood = "False",
    .terminator = "",
    .empty_statement = "pass",
    .else_if = "elif",
    .new_number = "",
    .huge_numbers = "10**18 10**30",
    .loops_have_else = true,
    .chains_comparisons = true,
    .printing = "print write",
    .reading = "input readline read open next",
    .confusable = slips::confusable,
    .quotient = slips::quotient,
    .print = [](const edits::Editor&,
                const std::string& literal) { return "print(" + literal + ")"; },
    .exit = [](const syntax::Node&) { return std::string("exit()"); },
    .sort = [](const edits::Editor&,
               const syntax::Variable& list) { return list.name->str() + ".sort()"; },
    .copy = slips::copy,
    .adapt_signs = slips::adapt_signs,
    .add_tests = slips::add_tests,
    .is_boilerplate = slips::is_main_guard,
    .edit_slips = slips::edit_slips,
    .edit_classics = edit_classics};

}  // namespace puri::python
