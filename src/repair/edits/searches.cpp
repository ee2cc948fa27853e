#include <algorithm>

#include "repair/edits/editor.hpp"

// The edits of a loop that looks for something: a match, a best value, or the cells that it can
// reach. Each has to change several places at once, or none of them mends a case.
namespace puri::edits {
namespace {

// `print(x); break` in a loop, and nothing for the case that it finds no x.
void answer_if_none_is_found(Editor& editor, const Node& node) {
  if (!node.is(loop) || node.within(loop) || editor.clues.returns_answer) return;
  Splices exits;
  for (const Node* inner : node["body"].subtree()) {
    if (inner->is(jump) && inner->text.starts_with("break") && editor.prints(inner->previous()))
      exits.push_back(instead_of(*inner, editor.ended(editor.idioms.exit(*inner))));
  }
  if (exits.empty()) return;
  for (const std::string& answer : plain_answers(editor.clues)) {
    auto splices = editor.after(node, editor.ended(printing(editor, answer)));
    if (!splices) return;
    splices->insert(splices->end(), exits.begin(), exits.end());
    editor.add(Kind::missing_case, 2.8, node, std::move(*splices));
  }
}

// `best = min(best, x)` where the largest is wanted. Its first value has to turn round with it.
void turn_extremum_round(Editor& editor, const Node& node) {
  const Node& called = callee(node["right"]);
  const Variable* best = editor.scopes.variable_of(node["left"]);
  if (!node.is(assignment) || !is_one_of(called.text, "min max") || best == nullptr) return;
  const Node& start = first_value(*best);
  if (!start || start.holds(node) || editor.reads_input(start)) return;
  const std::string huge = words_of(editor.idioms.huge_numbers).front();
  const bool wants_largest = called.text == "min";
  double cost = 3;
  for (const std::string& first : wants_largest ? Words{"0", "-" + huge} : Words{huge}) {
    editor.add(Kind::extremum, cost, node,
               {instead_of(called, wants_largest ? "max" : "min"), instead_of(start, first)});
    cost += 0.4;
  }
}

// `seen[a][b]` with other indices. Empty unless there is one for each.
std::string at_place(const Node& cell, std::span<const Node* const> place) {
  if (!cell.is(index) || place.empty()) return cell.is(index) || !place.empty() ? "" : cell.str();
  const std::string rest = at_place(cell["object"], place.first(place.size() - 1));
  return rest.empty() ? "" : rest + "[" + place.back()->str() + "]";
}

// A search marks each cell that it steps to, and forgets the one that it starts from.
void mark_start(Editor& editor, const Node& node) {
  const Node& starting =
      node.is(simple) && node.part(0).is(assignment) ? node.part(0)["right"] : node.part(0);
  if (!node.is(simple) || !starting.is(call) || editor.prints(node) || editor.reads_input(node))
    return;
  const Node* given = &starting["arguments"];
  while (given->parts().size() == 1 && given->part(0).is(list)) given = &given->part(0);
  const std::vector<const Node*> values = given->parts();
  for (const Node& statement : editor.tree.nodes()) {
    if (!is_mark(editor, statement) || !statement.within(loop) ||
        statement.within(loop).holds(node))
      continue;
    const Node& cell = statement.part(0)["left"];
    for (std::size_t count = 1; count <= std::min<std::size_t>(values.size(), 3); ++count) {
      const std::string start = at_place(cell, std::span(values).first(count));
      if (!start.empty())
        editor.insert_before(Kind::missing_statement, 3.2, node,
                             editor.ended(start + " = " + statement.part(0)["right"].str()));
    }
  }
}

// Backtracking marks a choice, tries what follows from it, and has to take the mark back.
void take_mark_back(Editor& editor, const Node& node) {
  const Node& marking = node.part(0);
  if (!is_mark(editor, node)) return;
  const std::string_view cleared = marking["right"].is(boolean) ? editor.idioms.falsehood : "0";
  const std::string unmarking = editor.ended(marking["left"].str() + " = " + std::string(cleared));
  const std::string_view own = declared_name(node.within(function)).text;
  for (const Node* later = &node.next(); *later && !own.empty(); later = &later->next()) {
    const bool recurs = std::ranges::any_of(
        later->subtree(), [&](const Node* inner) { return callee(*inner).text == own; });
    if (recurs) editor.insert_after(Kind::reset, 2.6, *later, unmarking);
  }
}

}  // namespace

bool is_mark(const Editor& editor, const Node& statement) {
  const Node& marking = statement.part(0);
  return statement.is(simple) && marking["operator"].text == "=" && marking["left"].is(index) &&
         (marking["right"].text == editor.idioms.truth || marking["right"].text == "1");
}

void edit_searches(Editor& editor, const Node& node) {
  if (node.is_guessed) return;
  answer_if_none_is_found(editor, node);
  turn_extremum_round(editor, node);
  mark_start(editor, node);
  take_mark_back(editor, node);
}

}  // namespace puri::edits
