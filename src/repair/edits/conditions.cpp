#include "repair/edits/conditions.hpp"

#include <algorithm>
#include <set>

namespace puri::edits {
namespace {

// Whether a number is at one of the usual edges: zero, one, negative, even.
std::vector<Test> edge_tests(const Editor& editor, const Phrase& subject, double cost) {
  struct Edge {
    const char* sign;
    const char* value;
    double cost;
  };
  std::vector<Test> tests;
  for (const Edge& edge : {Edge{">", "0", 0},
                           {"==", "0", 0},
                           {"==", "1", 0.2},
                           {">=", "0", 0.3},
                           {"<", "0", 0.4},
                           {"!=", "0", 0.5},
                           {">", "1", 0.5}})
    tests.push_back({editor.join(subject, edge.sign, {edge.value}), cost + edge.cost});
  tests.push_back({editor.join(editor.join(subject, "%", {"2"}), "==", {"0"}), cost + 1.2});
  return tests;
}

// The numbers that a condition is about.
std::vector<const Node*> subjects_of(const Editor& editor, const Node& condition) {
  constexpr std::size_t most = 4;
  std::vector<const Node*> subjects;
  std::set<std::string_view> seen;
  for (const Node* inner : condition.subtree()) {
    const bool is_subject = inner->is(name) || inner->parent().is(comparison);
    if (is_subject && editor.is_number(*inner) && !integer_of(*inner) &&
        !editor.reads_input(*inner) && subjects.size() < most && seen.insert(inner->text).second)
      subjects.push_back(inner);
  }
  return subjects;
}

// The same condition with two of its variables changed round, for a case that was forgotten.
void mirror(Editor& editor, const Node& node) {
  std::vector<const Node*> names = subjects_of(editor, node);
  std::erase_if(names, [](const Node* subject) { return !subject->is(name); });
  for (std::size_t i = 0; i < names.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      Splices swaps;
      for (const Node* inner : node.subtree()) {
        if (inner->is(name) && inner->text == names[i]->text)
          swaps.push_back(instead_of(*inner, names[j]->str()));
        if (inner->is(name) && inner->text == names[j]->text)
          swaps.push_back(instead_of(*inner, names[i]->str()));
      }
      const Phrase twin{spliced(node, swaps), editor.of(node).binding};
      editor.put(Kind::too_tight, 3.8, node, editor.join(editor.of(node), "||", twin));
      editor.put(Kind::order, 3.8, node, twin);
    }
  }
}

void extend(Editor& editor, const Node& node) {
  const Phrase own = editor.of(node);
  std::vector<Test> tests = tests_at(editor, node);
  for (const Node* subject : subjects_of(editor, node)) {
    for (Test& test : edge_tests(editor, editor.of(*subject), 3.4))
      tests.push_back(std::move(test));
  }
  for (const auto& [phrase, cost] : tests) {
    // It goes first, since it may be what keeps an index within its bounds.
    editor.put(Kind::too_loose, cost + 0.1, node, editor.join(phrase, "&&", own));
    if (node.parent().is(loop) || node.parent().parent().is(loop)) continue;
    editor.put(Kind::too_tight, cost + 0.2, node, editor.join(own, "||", phrase));
  }
}

void flip(Editor& editor, const Node& node) {
  if (node.is(comparison, negation)) return;
  const Phrase own = editor.of(node);
  editor.put(Kind::relation, 3.2, node,
             negated(editor.idioms.negation, own, editor.tree.grammar()));
  if (!editor.is_number(node)) return;
  for (const auto& [phrase, cost] : edge_tests(editor, own, 3.2))
    editor.put(Kind::relation, cost, node, phrase);
}

// Whether an item that the code around reads or writes is set, or is one of the input's letters.
std::vector<Test> item_tests(const Editor& editor, const Node& place) {
  constexpr std::size_t most_items = 3;
  constexpr std::size_t most_letters = 4;
  std::set<char> letters;
  std::ranges::copy_if(editor.clues.input, std::inserter(letters, letters.end()),
                       [](char c) { return c > ' ' && c <= '~' && c != '\'' && c != '\\'; });
  std::vector<Test> tests;
  std::set<std::string_view> seen;
  for (const Node* item : place.within(loop).subtree()) {
    if (!item->is(index) || item->field == "object" || editor.reads_input(item->statement()) ||
        !editor.can_stand_at(*item, place) || seen.size() == most_items ||
        !seen.insert(item->text).second)
      continue;
    const syntax::Sort sort = editor.scopes.sort_of(*item);
    const Phrase own = editor.of(*item);
    if (sort.is(Base::truth)) {
      tests.push_back({own, 4});
      tests.push_back({negated(editor.idioms.negation, own, editor.tree.grammar()), 4});
      continue;
    }
    for (const char* sign : {"==", "!="}) {
      if (sort.may_be_number()) tests.push_back({editor.join(own, sign, {"0"}), 4.2});
      // An input with more letters than that is no picture in which each has a meaning.
      for (const char letter : letters.size() <= most_letters ? letters : std::set<char>()) {
        if (!sort.is(Base::whole))
          tests.push_back({editor.join(own, sign, {{'\'', letter, '\''}}), 4.6});
      }
    }
  }
  return tests;
}

// `for (i = 0; i < n; …)` for `for (i = 1; i <= n; …)`, and the other way round.
void shift_loop(Editor& editor, const Node& node) {
  const Node& start = node["initializer"];
  const Node& first = start.is(declaration) ? start["name"]["value"] : start["right"];
  const Node& sign = node["condition"]["operator"];
  const auto value = integer_of(first);
  if (!value || !is_one_of(sign.text, "< <=")) return;
  const bool is_strict = sign.text == "<";
  editor.add(Kind::off_by_one, 2.4, node,
             {instead_of(first, std::to_string(*value + (is_strict ? 1 : -1))),
              instead_of(sign, is_strict ? "<=" : "<")});
}

}  // namespace

std::vector<Test> tests_at(const Editor& editor, const Node& place) {
  std::vector<Test> tests;
  const std::vector<Option> variables = editor.variables_for(place, {}, 7);
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const auto& [text, more] = variables[i];
    std::ranges::move(edge_tests(editor, {text}, 4.2 + more), std::back_inserter(tests));
    for (std::size_t j = 0; j < i; ++j) {
      for (const char* sign : {"<", "<=", ">", ">=", "==", "!="})
        tests.push_back(
            {editor.join({text}, sign, {variables[j].text}), 4.6 + more + variables[j].cost});
    }
  }
  for (const auto& [text, more] : editor.variables_for(place, {Base::truth}, 3)) {
    if (std::ranges::count(variables, text, &Option::text) == 0)
      tests.push_back({{text}, 4.4 + more});
  }
  std::ranges::move(item_tests(editor, place), std::back_inserter(tests));
  if (editor.idioms.add_tests) editor.idioms.add_tests(editor, place, tests);
  std::size_t left = 8;
  for (const Node* formula : editor.formulas) {
    if (!formula->is(comparison) || place.holds(*formula) || !editor.can_stand_at(*formula, place))
      continue;
    tests.push_back({editor.of(*formula), 5});
    if (--left == 0) break;
  }
  return tests;
}

void edit_conditions(Editor& editor, const Node& node) {
  if (node.is(loop)) shift_loop(editor, node);
  if (node.is_guessed || node.is(boolean)) return;
  if (is_condition(node) || node.parent().is(logic)) flip(editor, node);
  const bool is_truth =
      node.is(comparison, logic) && node.parent().is(result, assignment, declarator);
  if (!is_condition(node) && !is_truth) return;
  mirror(editor, node);
  extend(editor, node);
}

}  // namespace puri::edits
