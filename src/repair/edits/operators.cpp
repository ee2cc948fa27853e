#include <map>

#include "repair/edits/editor.hpp"

namespace puri::edits {
namespace {

std::vector<Option> other_signs(std::string_view sign, const Idioms& idioms) {
  static const std::map<std::string_view, std::vector<Option>> table{
      {"<", {{"<=", 1}, {">", 2.6}, {">=", 2.9}, {"!=", 3.4}, {"==", 3.4}}},
      {"<=", {{"<", 1.2}, {">=", 2.6}, {">", 2.9}, {"==", 3.2}, {"!=", 3.8}}},
      {">", {{">=", 1}, {"<", 2.6}, {"<=", 2.9}, {"!=", 3.2}, {"==", 3.4}}},
      {">=", {{">", 1.2}, {"<=", 2.6}, {"<", 2.9}, {"==", 3.2}, {"!=", 3.8}}},
      {"==", {{">=", 2.4}, {"<=", 2.4}, {"!=", 2.6}, {">", 3.4}, {"<", 3.4}}},
      {"!=", {{"==", 2.6}, {">", 2.9}, {"<", 2.9}, {">=", 3.6}, {"<=", 3.6}}},
      {"in", {{"not in", 3}, {"==", 3.5}}},
      {"not in", {{"in", 3}}},
      {"is", {{"==", 1.5}}},
      {"is not", {{"!=", 1.5}}},
      {"+", {{"-", 2.8}, {"*", 3.8}, {"|", 5.5}}},
      {"-", {{"+", 2.8}, {"/", 4.8}, {"%", 4.8}}},
      {"*", {{"+", 3.4}, {"/", 4}, {"%", 4}}},
      {"/", {{"%", 3.4}, {"*", 3.8}, {"-", 4.8}}},
      {"//", {{"%", 3.4}, {"*", 4}, {"/", 3.4}, {"-", 4.8}}},
      {"%", {{"/", 3.4}, {"-", 4.8}}},
      {"**", {{"*", 3.6}}},
      {"^", {{"|", 2.8}, {"&", 3.4}, {"+", 4}}},
      {"|", {{"&", 3}, {"^", 3.4}, {"+", 4}}},
      {"&", {{"|", 3}, {"^", 3.6}}},
      {"<<", {{">>", 3.6}}},
      {">>", {{"<<", 3.6}}},
      {"and", {{"or", 2.3}, {"&", 4}}},
      {"or", {{"and", 2.3}, {"|", 4}}},
      {"&&", {{"||", 2.3}}},
      {"||", {{"&&", 2.3}}},
      {"=", {{"+=", 3.2}, {"-=", 4.2}, {"*=", 4.8}, {"|=", 5.2}}},
      {"+=", {{"=", 2.9}, {"-=", 3}, {"*=", 4}}},
      {"-=", {{"+=", 3}, {"=", 3.4}, {"%=", 4.5}}},
      {"*=", {{"+=", 3.4}, {"=", 3.6}}},
      {"/=", {{"%=", 3.5}, {"-=", 4.2}, {"*=", 4.2}}},
      {"//=", {{"%=", 3.5}, {"-=", 4.2}}},
      {"%=", {{"/=", 3.8}, {"-=", 4.2}}},
      {"|=", {{"=", 3.6}, {"^=", 3.6}, {"&=", 3.6}}},
      {"&=", {{"=", 3.6}, {"|=", 3.6}}},
      {"^=", {{"|=", 3.4}, {"=", 3.8}}},
      {"++", {{"--", 3.2}}},
      {"--", {{"++", 3.2}}}};
  const auto found = table.find(sign);
  std::vector<Option> options = found == table.end() ? std::vector<Option>() : found->second;
  if (idioms.adapt_signs) idioms.adapt_signs(sign, options);
  return options;
}

Kind kind_of_sign(const Node& node, std::string_view from, std::string_view to) {
  if (node.is(comparison))
    return from[0] == to[0] && contains("<>", from.substr(0, 1)) ? Kind::boundary : Kind::relation;
  if (node.is(logic)) return Kind::connective;
  if (from[0] == '/' && to[0] == '/') return Kind::rounding;
  return node.is(arithmetic) ? Kind::operation : Kind::assigning;
}

void swap_signs(Editor& editor, const Node& node) {
  if (node.is(assignment) && (!node["left"].is(name, index, member) || editor.reads_input(node)))
    return;
  for (const Node* sign : node.children) {
    if (sign->field != "operator") continue;
    for (const auto& [text, cost] : other_signs(sign->text, editor.idioms))
      editor.replace(kind_of_sign(node, sign->text, text), cost, *sign, text);
  }
  if (node.is(comparison) && node.parent().is(simple)) {
    for (const auto& [text, cost] : {Option{"=", 0.2}, {"-=", 3}, {"+=", 3}})
      editor.replace(Kind::assigning, cost, node["operator"], text);
  }
  if (node.is(assignment) && (is_condition(node) || node.within(brackets).parent().is(logic)))
    editor.replace(Kind::relation, 0.4, node["operator"], "==");
}

void drop_operands(Editor& editor, const Node& node) {
  const Node& left = node["left"];
  const Node& right = node["right"];
  const bool is_both = is_one_of(node["operator"].text, "and &&");
  const Kind kind = !node.is(logic) ? Kind::extra_term
                    : is_both       ? Kind::too_tight
                                    : Kind::too_loose;
  const bool is_by_one = integer_of(right) == 1 && is_one_of(node["operator"].text, "+ -");
  const double cost = node.is(logic) ? 2.7 : 3.3;
  editor.put(is_by_one ? Kind::off_by_one : kind, is_by_one ? 1.5 : cost, node, editor.of(left));
  editor.put(kind, cost + 0.2, node, editor.of(right));
}

void regroup(Editor& editor, const Node& node) {
  const Node& left = node["left"];
  const Node& right = node["right"];
  const std::string_view sign = node["operator"].text;
  const auto is_binary = [](const Node& side) { return side.is(arithmetic, logic, comparison); };
  if (const Node& inner = left.bare(); is_binary(inner) && !inner.part(2)) {
    const Phrase rest = editor.join(editor.of(inner["right"]), sign, editor.of(right));
    if (inner.is(comparison) == node.is(comparison) || editor.idioms.truth_is_a_number)
      editor.put(Kind::grouping, inner.role == node.role ? 3.6 : 6, node,
                 editor.join(editor.of(inner["left"]), inner["operator"].text, rest));
  }
  if (const Node& inner = right.bare(); is_binary(inner) && !inner.part(2)) {
    const Phrase start = editor.join(editor.of(left), sign, editor.of(inner["left"]));
    const bool is_likely = inner.role == node.role || node.is(arithmetic);
    editor.put(Kind::grouping, is_likely ? 3.4 : 6, node,
               editor.join(start, inner["operator"].text, editor.of(inner["right"])));
  }
}

// A call's closing bracket that came too soon: `f(a) + b` for `f(a + b)`.
void close_later(Editor& editor, const Node& node) {
  const Node& left = node["left"];
  if (!node.is(arithmetic) || !left.is(call) || !left["arguments"].part(0)) return;
  editor.add(Kind::grouping, 3.6, node,
             {{left.end - 1, left.end, ""}, syntax::insertion(node.end, ")")});
}

// `x == 1 or 2`, and `1 < x < 9` where comparisons do not chain.
void spell_out(Editor& editor, const Node& node) {
  if (node.is(comparison) && node["left"].is(comparison)) {
    const Phrase second = editor.join(editor.of(node["left"]["right"]), node["operator"].text,
                                      editor.of(node["right"]));
    editor.put(Kind::connective, 0.5, node, editor.join(editor.of(node["left"]), "&&", second));
  }
  if (!node.is(logic) || node.parent().is(logic)) return;
  Splices splices;
  const Node* first = &node;
  std::vector<const Node*> lone;
  for (; first->is(logic); first = &(*first)["left"]) {
    if ((*first)["right"].is(integer, string, character, name)) lone.push_back(&(*first)["right"]);
  }
  if (!first->is(comparison) || lone.empty()) return;
  const std::string opening = (*first)["left"].str() + " " + (*first)["operator"].str() + " ";
  for (const Node* value : lone) splices.push_back(syntax::insertion(value->begin, opening));
  editor.add(Kind::connective, lone.front()->is(name) ? 3.5 : 0.5, node, std::move(splices));
}

void round_up(Editor& editor, const Node& node) {
  const Node& above = node.parent();
  const Phrase divisor = editor.of(node["right"]);
  const Phrase raised = editor.join(editor.join(editor.of(node["left"]), "+", divisor), "-", {"1"});
  const Phrase ceiling = editor.quotient(raised, divisor);
  const bool adds_one = above["operator"].text == "+" && integer_of(above["right"]) == 1;
  editor.put(Kind::rounding, adds_one ? 2.2 : 3, adds_one ? above : node, ceiling);
}

}  // namespace

void edit_operators(Editor& editor, const Node& node) {
  const std::string_view sign = node["operator"].text;
  if (node.is(negation)) editor.put(Kind::relation, 2.8, node, editor.of(node["value"]));
  if (node.is(unary) && is_one_of(sign, "- ~"))
    editor.put(Kind::sign, 3.2, node, editor.of(node["value"]));
  if (node.is(update) && !node.parent().is(simple, loop)) {
    const std::string value = node["value"].str();
    editor.put(Kind::off_by_one, 2.6, node, {value});
    editor.put(
        Kind::off_by_one, 2.4, node,
        {node.text.starts_with(sign) ? value + std::string(sign) : std::string(sign) + value});
  }
  if (node.is(choice)) {
    const Node& yes = node["body"];
    const Node& no = node["alternative"];
    if (yes && no) editor.add(Kind::order, 3, node, exchange_of(yes, no));
  }
  if (!node.is(arithmetic, comparison, logic, assignment, update) || node.is_guessed) return;
  const bool is_stream = editor.idioms.has_streams && is_one_of(sign, "<< >>") &&
                         (editor.prints(node) || editor.reads_input(node));
  if (is_stream) {
    if (sign == "<<") editor.put(Kind::layout, 3, node, editor.of(node["left"]));
    return;
  }
  swap_signs(editor, node);
  const Node& left = node["left"];
  const Node& right = node["right"];
  if (is_one_of(sign, "- / // % ** <<") ||
      (node.is(assignment) && right.is(name, index) && left.is(name, index)))
    editor.add(Kind::order, node.is(assignment) ? 4.2 : 3.5, node, exchange_of(left, right));
  if (node.is(assignment, update)) return;
  if (!node.is(comparison)) drop_operands(editor, node);
  if (!node.is(comparison) || !editor.idioms.chains_comparisons) regroup(editor, node);
  close_later(editor, node);
  if (editor.idioms.truth_is_a_number) spell_out(editor, node);
  if (is_one_of(sign, "/ //")) round_up(editor, node);
}

}  // namespace puri::edits
