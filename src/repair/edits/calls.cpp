#include "repair/edits/editor.hpp"

namespace puri::edits {
namespace {

void swap_name(Editor& editor, const Node& called) {
  for (const std::string_view family : editor.idioms.confusable) {
    if (!is_one_of(called.text, family)) continue;
    const Kind kind = contains(family, "max")     ? Kind::extremum
                      : contains(family, "round") ? Kind::rounding
                                                  : Kind::wrong_call;
    for (const std::string& another : words_of(family)) editor.replace(kind, 2.3, called, another);
  }
}

void edit_arguments(Editor& editor, const Node& node) {
  const auto given = node["arguments"].parts();
  const bool has_no_order = is_one_of(callee(node).text, "min max gcd __gcd");
  for (std::size_t i = 1; i < given.size(); ++i) {
    const Node& left = *given[i - 1];
    const Node& right = *given[i];
    if (!has_no_order && editor.scopes.sort_of(left).fits(editor.scopes.sort_of(right)))
      editor.add(Kind::order, 3.3, node, exchange_of(left, right));
    if (editor.tree.grammar().has_static_types && !editor.prints(callee(node))) continue;
    editor.add(Kind::extra_term, 3.6, node, {{left.end, right.end, ""}});
    if (i == 1) editor.add(Kind::extra_term, 3.6, node, {{left.begin, right.begin, ""}});
  }
  if (node.parent().is(simple) || editor.reads_input(node)) return;
  if (given.size() == 1 || has_no_order) {
    for (const Node* operand : given) editor.put(Kind::extra_term, 3.6, node, editor.of(*operand));
  }
}

}  // namespace

void append_argument(Editor& editor, Kind kind, double cost, const Node& node,
                     const std::string& text) {
  const Node& given = node["arguments"];
  if (given.is(arguments))
    editor.add(kind, cost, node,
               {syntax::insertion(given.end - 1, (given.part(0) ? ", " : "") + text)});
}

void edit_calls(Editor& editor, const Node& node) {
  if (node.is(member) && node.field != "function") swap_name(editor, node["name"]);
  if (!node.is(call) || node.is_guessed) return;
  swap_name(editor, callee(node));
  edit_arguments(editor, node);
}

}  // namespace puri::edits
