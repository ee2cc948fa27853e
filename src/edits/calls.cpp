#include "edits/editor.hpp"

namespace puri::edits {
namespace {

// Functions that are mistaken for each other.
constexpr const char* confusable[] = {"min max",
                                      "fmin fmax",
                                      "min_element max_element",
                                      "ceil floor round",
                                      "abs fabs",
                                      "bisect_left bisect_right",
                                      "lower_bound upper_bound",
                                      "find rfind",
                                      "indexOf lastIndexOf",
                                      "any all",
                                      "pop popleft",
                                      "append appendleft extend",
                                      "push_back push_front",
                                      "pop_back pop_front",
                                      "front back",
                                      "pollFirst pollLast",
                                      "addFirst addLast",
                                      "peek poll",
                                      "first last",
                                      "higher ceiling",
                                      "lower floor",
                                      "upper lower",
                                      "isupper islower",
                                      "toupper tolower",
                                      "toUpperCase toLowerCase",
                                      "isUpperCase isLowerCase",
                                      "startswith endswith",
                                      "startsWith endsWith",
                                      "equals contains matches",
                                      "permutations combinations",
                                      "keys values",
                                      "remove discard",
                                      "next nextLine",
                                      "sort reverse",
                                      "first second",
                                      "out err"};

void swap_name(Editor& editor, const Node& called) {
  for (const std::string_view family : confusable) {
    if (!is_one_of(called.text, family)) continue;
    const Kind kind = contains(family, "max")     ? Kind::extremum
                      : contains(family, "round") ? Kind::rounding
                                                  : Kind::wrong_call;
    for (const std::string& another : words_of(family)) {
      if (another != "err") editor.replace(kind, 2.3, called, another);
    }
  }
  if (editor.is_java && is_one_of(called.text, "print println"))
    editor.replace(Kind::layout, 2.3, called, called.text == "print" ? "println" : "print");
}

void edit_arguments(Editor& editor, const Node& node) {
  const auto given = node["arguments"].parts();
  const bool has_no_order = is_one_of(callee(node).text, "min max gcd __gcd");
  for (std::size_t i = 1; i < given.size(); ++i) {
    const Node& left = *given[i - 1];
    const Node& right = *given[i];
    if (!has_no_order && editor.scopes.sort_of(left).fits(editor.scopes.sort_of(right)))
      editor.add(Kind::order, 3.3, node, exchange_of(left, right));
    if (!editor.is_python && !prints(callee(node))) continue;
    editor.add(Kind::extra_term, 3.6, node, {{left.end, right.end, ""}});
    if (i == 1) editor.add(Kind::extra_term, 3.6, node, {{left.begin, right.begin, ""}});
  }
  if (node.parent().is(simple) || reads_input(node)) return;
  if (given.size() == 1 || has_no_order) {
    for (const Node* operand : given) editor.put(Kind::extra_term, 3.6, node, editor.of(*operand));
  }
}

void append_argument(Editor& editor, Kind kind, double cost, const Node& node,
                     const std::string& text) {
  const Node& given = node["arguments"];
  if (given.is(arguments))
    editor.add(kind, cost, node,
               {syntax::insertion(given.end - 1, (given.part(0) ? ", " : "") + text)});
}

void shift_range(Editor& editor, const Node& node) {
  const Node& given = node["arguments"];
  const auto moved = [&](const Node& bound, int by) {
    const auto value = integer_of(bound);
    const Node& last = bound["right"];
    if (bound["operator"].text == (by > 0 ? "-" : "+") && integer_of(last) == 1)
      return bound["left"].str();
    return value ? std::to_string(*value + by)
                 : editor.join(editor.of(bound), by > 0 ? "+" : "-", {"1"}).text;
  };
  const Node& first = given.part(0);
  const Node& second = given.part(1);
  if (!first) return;
  if (!second) {
    editor.replace(Kind::off_by_one, 2, first, "1, " + first.str());
    editor.replace(Kind::off_by_one, 2.2, first, "1, " + moved(first, 1));
    for (const auto& [text, more] : editor.variables_for(node, {}, 4))
      editor.replace(Kind::expression, 4.4 + more, first, text + ", " + first.str());
  } else {
    for (const int by : {1, -1}) {
      editor.add(Kind::off_by_one, 2.6, node,
                 {instead_of(first, moved(first, by)), instead_of(second, moved(second, by))});
    }
  }
  editor.put(Kind::order, 4, node, {"reversed(" + node.str() + ")"});
}

void edit_python_call(Editor& editor, const Node& node) {
  const std::string_view called = callee(node).text;
  const Node& given = node["arguments"];
  const Node& first = given.part(0);
  if (called == "range") shift_range(editor, node);
  if (called == "print") {
    if (!given.part(1) && first.is(name, call, index) &&
        !editor.scopes.sort_of(first).may_be_number()) {
      const std::string spread = "*" + editor.of(first).at_least(Phrase::tightest);
      editor.replace(Kind::layout, 2.2, first, spread);
      editor.replace(Kind::layout, 2.8, first, spread + ", sep=\"\"");
    }
    for (const char* keyword : {"sep=\"\"", "end=\"\"", "end=\" \""})
      append_argument(editor, Kind::layout, 3.4, node, keyword);
  }
  if (is_one_of(called, "input readline") && node.field != "object")
    editor.put(Kind::conversion, 3, node, {node.str() + ".rstrip()"});
  if (called == "split" && !node.parent().is(arguments))
    editor.put(Kind::conversion, 2.8, node, {"list(map(int, " + node.str() + "))"});
  if (called == "pop" && !first) append_argument(editor, Kind::wrong_call, 3.4, node, "0");
  if (called == "round" && first && !given.part(1)) {
    editor.put(Kind::rounding, 2, node,
               {"int(" + editor.join(editor.of(first), "+", {"0.5"}).text + ")"});
  }
  if (called == "int" && first["operator"].text == "/") {
    editor.put(Kind::rounding, 1.8, node,
               editor.join(editor.of(first["left"]), "//", editor.of(first["right"])));
  }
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

// Python's ways to turn one kind of value into another.
void convert(Editor& editor, const Node& node) {
  const Node& parent = node.parent();
  const bool is_whole_value = parent.is(arguments, result, comparison) ||
                              (parent.is(arithmetic) && node.is(call, index)) ||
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

}  // namespace

void edit_calls(Editor& editor, const Node& node) {
  if (node.is(member) && node.field != "function") swap_name(editor, node["name"]);
  if (editor.is_python && node.is(name, call, index, arithmetic)) convert(editor, node);
  if (!node.is(call) || node.is_guessed) return;
  swap_name(editor, callee(node));
  edit_arguments(editor, node);
  if (editor.is_python) edit_python_call(editor, node);
  const auto given = node["arguments"].parts();
  if (editor.is_cpp && callee(node).text == "sort" && given.size() == 2)
    append_argument(editor, Kind::sorting, 2.8, node, "std::greater<>()");
  if (editor.is_native && callee(node).text == "scanf") {
    for (const Node* target : given) {
      if (target->is(name, index) && editor.scopes.sort_of(*target).depth == 0)
        editor.replace(Kind::conversion, 0.3, *target, "&" + target->str());
    }
  }
}

}  // namespace puri::edits
