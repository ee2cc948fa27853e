#include <algorithm>
#include <utility>

#include "languages/common/classics.hpp"
#include "languages/javascript/support.hpp"
#include "languages/javascript/texts.hpp"

namespace puri::javascript {

namespace classics {
namespace {

using namespace edits;
using syntax::Role;

constexpr Classic sorted_as_text{ids::sorted_as_text, msg::sorted_as_text};
constexpr Classic comparator_not_numeric{ids::comparator_not_numeric, msg::comparator_not_numeric};
constexpr Classic past_exact_numbers{ids::past_exact_numbers, msg::past_exact_numbers};

void edit_sort(Editor& editor, const Node& node) {
  const Node& comparator = node["arguments"].part(0);
  if (!comparator)
    return editor.add_classic(sorted_as_text, node,
                              {instead_of(node["arguments"], "((a, b) => a - b)")});
  if (!comparator.is(lambda, function)) return;
  for (const Node* given : results_of(comparator)) {
    const std::string_view sign = (*given)["operator"].text;
    if (!given->is(comparison) || !is_one_of(sign, "< > <= >=")) continue;
    const bool rises = sign.starts_with('>');
    const Phrase difference = editor.join(editor.of((*given)[rises ? "left" : "right"]), "-",
                                          editor.of((*given)[rises ? "right" : "left"]));
    editor.add_classic(comparator_not_numeric, *given, {instead_of(*given, difference.text)});
  }
}

// `fill` puts the very same row in every place.
void separate_rows(Editor& editor, const Node& node) {
  const Node& row = node["arguments"].part(0);
  if (editor.scopes.sort_of(row).depth == 0 || row.is(name) || row.text.starts_with('{')) return;
  editor.add_classic(shared_rows, node, {syntax::insertion(row.begin, ").map(() => ")});
}

// 2^53 has 16 digits.
bool has_long_number(std::string_view text) {
  constexpr std::ptrdiff_t digits = 16;
  const auto are_digits = [](char one, char another) {
    return one >= '0' && one <= '9' && another == '0';
  };
  return !std::ranges::search_n(text, digits, '0', are_digits).empty();
}

// All the arithmetic within `whole`, on BigInts.
Splices in_big_integers(const Editor& editor, const Node& whole) {
  Splices splices;
  for (const Node* node : whole.subtree()) {
    const Node& parent = node->parent();
    const bool is_operand = parent.is(arithmetic, assignment, declarator, result) ||
                            is_one_of(parent["operator"].text, "=== !==");
    if (node->is(integer) && is_operand && !contains(parent.text, ".length"))
      splices.push_back(syntax::insertion(node->end, "n"));
    if (node->is(name) && is_one_of(node->text, "Number parseInt"))
      splices.push_back(instead_of(*node, "BigInt"));
    if (node->text == "Math.floor" && node->is(member)) splices.push_back(instead_of(*node, ""));
  }
  // A BigInt is logged with an n after it.
  for (const Node* node : whole.subtree()) {
    if (whole.parent() || !editor.is_printed(*node) || !node->is_named || node->is(string) ||
        callee(*node).text == "join")
      continue;
    splices.insert(splices.begin(), syntax::insertion(node->begin, "String("));
    splices.push_back(syntax::insertion(node->end, ")"));
  }
  return splices;
}

bool divides_with_fraction(const Node& node) {
  return node.is(arithmetic, assignment) && is_one_of(node["operator"].text, "/ /=") &&
         !node.parent().is(arguments);
}

void count_exactly(Editor& editor) {
  const bool is_shown =
      has_long_number(editor.clues.input) || has_long_number(editor.clues.expected);
  // A product may be too large although no number in sight is. But BigInts also drop fractions,
  // which would mend another slip.
  if (!is_shown && std::ranges::any_of(editor.tree.nodes(), divides_with_fraction)) return;
  const double doubt = is_shown ? 0 : 2.6;
  bool is_first = true;
  for (const Node& node : editor.tree.nodes()) {
    if (!node.is(name) || !is_one_of(node.text, "Number parseInt")) continue;
    if (const Node& test = node.within(comparison))
      editor.add_classic(past_exact_numbers, node, in_big_integers(editor, test), doubt);
    if (std::exchange(is_first, false))
      editor.add_classic(past_exact_numbers, node, in_big_integers(editor, editor.tree.root()),
                         doubt + 0.2);
  }
}

void round_down(Editor& editor, const Node& node) {
  const Phrase quotient = editor.quotient(editor.of(node["left"]), editor.of(node["right"]));
  const std::string target = node.is(assignment) ? node["left"].str() + " = " : "";
  editor.add_classic(real_division, node, {instead_of(node, target + quotient.text)}, 0.9);
}

}  // namespace
}  // namespace classics

void edit_classics(edits::Editor& editor, const syntax::Node& node) {
  using namespace classics;
  const std::string_view called = callee(node).text;
  const std::string_view next = node.field == "object" ? node.parent()["name"].text : "";
  if (called == "sort") edit_sort(editor, node);
  if (called == "fill") separate_rows(editor, node);
  if (called == "split" && next != "map" && !contains(node["arguments"].text, "\\n"))
    editor.add_classic(numbers_as_text, node, {syntax::insertion(node.end, ".map(Number)")}, 1.2);
  if (divides_with_fraction(node)) round_down(editor, node);
  if (!node.parent()) count_exactly(editor);
  copy_what_is_iterated(editor, node, "splice push shift pop", "[...", "]");
}

}  // namespace puri::javascript
