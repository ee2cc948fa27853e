#include <algorithm>

#include "repair/edits/editor.hpp"

namespace puri::edits {
namespace {

// Adding to a term of a sum is adding to the sum, and adding to one side of a comparison is taking
// from the other.
bool is_edited_elsewhere(const Node& node) {
  const Node& parent = node.parent().is(brackets) ? node.parent().parent() : node.parent();
  if (parent.is(comparison) && node.field == "left") return !parent.part(2);
  return parent.is(arithmetic) && is_one_of(parent["operator"].text, "+ -");
}

void shift(Editor& editor, const Node& node) {
  const Phrase own = editor.of(node);
  const bool has_own_constant =
      node.is(arithmetic) && is_one_of(node["operator"].text, "+ -") && integer_of(node["right"]);
  const double cost = is_bound(node) ? 1.4 : editor.reads_input(node) ? 3.2 : 2.3;
  for (const char* sign : {"+", "-"}) {
    if (!has_own_constant) {
      editor.put(Kind::off_by_one, cost, node, editor.join(own, sign, {"1"}));
      editor.put(Kind::off_by_one, cost + 1.5, node, editor.join(own, sign, {"2"}));
    }
    if (editor.reads_input(node)) continue;
    for (const auto& [text, more] : editor.variables_for(node, {}, 6))
      editor.put(Kind::expression, 5.2 + more, node, editor.join(own, sign, {text}));
  }
}

void transform(Editor& editor, const Node& node) {
  const Phrase own = editor.of(node);
  const bool may_be_negative = node["operator"].text == "-" || is_outcome(editor, node);
  editor.put(Kind::sign, may_be_negative ? 3.2 : 4.6, node, editor.math("abs", own.text));
  editor.put(Kind::sign, 5, node, {"-" + own.at_least(Phrase::prefixed + 1), Phrase::prefixed});
  editor.put(Kind::expression, 5.2, node, editor.join(own, "*", {"2"}));
  editor.put(Kind::expression, 5.4, node, editor.quotient(own, {"2"}));
  if (node.is(name)) editor.put(Kind::expression, 5.6, node, editor.join(own, "*", own));
}

void clamp(Editor& editor, const Node& node) {
  if (!editor.idioms.has_min_and_max) return;
  const Node& parent = node.parent();
  const std::string own = node.str();
  const bool overwrites = parent.is(assignment) && parent["operator"].text == "=";
  for (const char* which : {"max", "min"}) {
    if (overwrites)
      editor.put(Kind::extremum, 3, node, editor.math(which, parent["left"].str() + ", " + own));
    for (const auto& [text, more] : editor.variables_for(node, {}, 8)) {
      if (text != own)
        editor.put(Kind::extremum, 4.2 + more, node, editor.math(which, own + ", " + text));
    }
  }
  for (const char* least : {", 0", ", 1"})
    editor.put(Kind::extremum, 4, node, editor.math("max", own + least));
}

// What the program takes remainders by, or else the usual ones that would give the answer.
Words moduli(const Editor& editor, const Node& place) {
  Words found;
  for (const Variable* variable : editor.scopes.visible_at(place)) {
    if (is_one_of(variable->name->text, "mod MOD Mod DIV")) found.push_back(variable->name->str());
  }
  for (const Node* formula : editor.formulas) {
    const Node& divisor = (*formula)["right"];
    if ((*formula)["operator"].text == "%" && divisor.is(name) &&
        editor.can_stand_at(divisor, place) && std::ranges::count(found, divisor.text) == 0)
      found.push_back(divisor.str());
  }
  for (const std::string& number : editor.numbers) {
    if (number.size() > 3 && (contains(editor.tree.code(), "% " + number) ||
                              contains(editor.tree.code(), "%" + number) ||
                              contains(editor.tree.code(), "%= " + number)))
      found.push_back(number);
  }
  const std::string_view actual = trim(editor.clues.actual);
  if (!found.empty() || actual.empty() ||
      actual.find_first_not_of("0123456789") != std::string::npos)
    return found;
  for (const std::int64_t usual :
       {1'000'000'007, 998'244'353, 1'000'000'009, 1'000'000'000, 10'007, 15'746, 9'901}) {
    std::int64_t rest = 0;
    for (const char digit : actual) rest = (10 * rest + digit - '0') % usual;
    if (std::to_string(rest) == trim(editor.clues.expected)) found.push_back(std::to_string(usual));
  }
  return found;
}

void reduce(Editor& editor, const Node& node) {
  const Node& parent = node.parent();
  const std::string_view sign = parent["operator"].text;
  const Phrase own = editor.of(node);
  for (const std::string& modulus : moduli(editor, node)) {
    if (node["operator"].text == "%") {
      editor.put(Kind::modulus, 3, node,
                 editor.join(editor.join(own, "+", {modulus}), "%", {modulus}));
    } else if (is_one_of(sign, "+= *=")) {
      const Phrase target = editor.of(parent["left"]);
      const Phrase reduced =
          editor.join(editor.join(target, sign.substr(0, 1), own), "%", {modulus});
      editor.replace(Kind::modulus, 2.2, parent, target.text + " = " + reduced.text);
    } else {
      editor.put(Kind::modulus, 2.2, node, editor.join(own, "%", {modulus}));
    }
  }
}

void rename(Editor& editor, const Node& node) {
  const Variable* variable = editor.scopes.variable_of(node);
  if (variable == nullptr || variable->name == &node || variable->sort.is(Base::other)) return;
  const double cost = is_written(node) ? 3.4 : 2.7;
  for (const auto& [text, more] : editor.variables_for(node, variable->sort, 14))
    editor.replace(Kind::variable, cost + more, node, text);
  // A line that was copied from its twin has the same wrong name all along it.
  std::vector<const Node*> uses;
  const Node& whole = node.statement().is(simple, declaration, result)
                          ? node.statement()
                          : node.statement()["condition"];
  std::ranges::copy_if(whole.subtree(), std::back_inserter(uses), [&](const Node* inner) {
    return editor.scopes.variable_of(*inner) == variable;
  });
  if (uses.size() < 2 || uses.front() != &node) return;
  for (const auto& [text, more] : editor.variables_for(node, variable->sort, 6)) {
    Splices splices;
    for (const Node* use : uses) splices.push_back(instead_of(*use, text));
    if (text != node.text) editor.add(Kind::variable, 3.8 + more, whole, std::move(splices));
  }
}

// Something else that the program has at hand, for a number.
void substitute(Editor& editor, const Node& node) {
  const bool is_literal = integer_of(node).has_value();
  if (is_literal && node.parent().is(list) && node.parent().part(3)) return;
  if (!node.is(name)) {
    for (const auto& [text, more] : editor.variables_for(node, {}, 10))
      editor.put(Kind::variable, (is_literal ? 3.6 : 4.4) + more, node, {text});
  }
  // The sample's number, typed in where the input's was meant.
  if (is_bound(node) && integer_of(node) > 1) {
    for (const auto& [text, more] : editor.variables_for(node, {}, 6))
      editor.put(Kind::variable, 4.2 + more, node, editor.join({text}, "-", {"1"}));
  }
  if (!is_literal) {
    for (const char* plain : {"0", "1"}) editor.put(Kind::expression, 4.8, node, {plain});
  }
  if (node.is(name)) {
    for (const auto& [text, more] : editor.variables_for(node, {Base::unknown, 1}, 3))
      editor.put(Kind::expression, 4.8 + more, node, {text + "[" + node.str() + "]"});
  }
  std::size_t left = 10;
  for (const Node* formula : editor.formulas) {
    if (formula->holds(node) || !editor.is_number(*formula) || !editor.can_stand_at(*formula, node))
      continue;
    editor.put(Kind::expression, 5.6, node, editor.of(*formula));
    if (--left == 0) break;
  }
}

void edit_index(Editor& editor, const Node& node) {
  const Node& place = node["index"];
  const Node& inner = node["object"]["index"];
  if (inner && place && inner.text != place.text)
    editor.add(Kind::order, 3, node, exchange_of(inner, place));
}

// An item that a list of words or numbers lacks, or should not have.
void edit_list(Editor& editor, const Node& node) {
  constexpr std::size_t most_items = 12;
  const auto items = node.parts();
  if (items.size() < 2 || items.size() > most_items) return;
  if (is_written(node)) return exchange_names(editor, node, items);
  for (std::size_t i = 1; i < items.size(); ++i) {
    editor.add(Kind::extra_term, 4.6, node, {{items[i - 1]->end, items[i]->end, ""}});
    editor.add(Kind::order, items.size() == 2 ? 3.2 : 4.2, node,
               exchange_of(*items[i - 1], *items[i]));
  }
}

}  // namespace

void exchange_names(Editor& editor, const Node& node, std::span<const Node* const> names) {
  Splices all_pairs;
  for (std::size_t i = 1; i < names.size(); ++i) {
    const Splices pair = exchange_of(*names[i - 1], *names[i]);
    editor.add(Kind::order, 3.2, node, pair);
    if (i % 2 == 1) all_pairs.insert(all_pairs.end(), pair.begin(), pair.end());
  }
  if (all_pairs.size() > 2) editor.add(Kind::order, 3.4, node, std::move(all_pairs));
}

bool is_bound(const Node& node) {
  const Node& parent = node.parent();
  if (parent.is(slice)) return true;
  if (parent.is(arguments))
    return is_one_of(callee(parent.parent()).text, "range substring substr");
  return node.statement().is(loop) || node.statement().field == "initializer";
}

bool is_outcome(const Editor& editor, const Node& node) {
  const Node& parent = node.parent();
  return parent.is(assignment, result) || (parent.is(declarator) && node.field == "value") ||
         editor.is_printed(node) ||
         (parent["operator"].text == "<<" && editor.prints(parent["left"]));
}

bool is_replaceable_number(const Editor& editor, const Node& node) {
  const Node& parent = node.parent();
  const std::string_view sign = parent["operator"].text;
  const bool is_read_into =
      (sign == "&" && parent.is(unary)) ||
      (sign == ">>" && editor.idioms.has_streams && editor.reads_input(parent));
  return editor.is_number(node) && node.field != "size" && !node.is_guessed && !is_read_into &&
         !integer_of(parent);
}

void edit_values(Editor& editor, const Node& node) {
  if (node.is(name)) rename(editor, node);
  if (node.is(index)) edit_index(editor, node);
  if (node.is(list)) edit_list(editor, node);
  if (!is_replaceable_number(editor, node)) return;
  if (!editor.reads_input(node)) substitute(editor, node);
  if (integer_of(node) || node.is(real)) return;
  if (!is_edited_elsewhere(node)) shift(editor, node);
  if (editor.reads_input(node)) return;
  transform(editor, node);
  if (is_outcome(editor, node) || is_bound(node)) clamp(editor, node);
  if (is_outcome(editor, node) || node["operator"].text == "*") reduce(editor, node);
}

}  // namespace puri::edits
