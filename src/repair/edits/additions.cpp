#include <algorithm>

#include "repair/edits/conditions.hpp"

namespace puri::edits {
namespace {

// The statements that give an answer and end the program, or the function.
Words answering(const Editor& editor, const Node& place, const std::string& answer, bool ends) {
  if (editor.clues.returns_answer) return {"return " + answer};
  Words statements{printing(editor, answer)};
  if (ends) statements.push_back(editor.idioms.exit(place));
  return statements;
}

void add_early_answer(Editor& editor, const Node& node) {
  const bool gives_answer =
      editor.clues.returns_answer ? node.is(result) : node.is(simple) && editor.prints(node);
  const bool follows_input =
      node.previous() && !editor.reads_input(node) && editor.reads_input(node.previous());
  const bool opens_function =
      editor.clues.returns_answer && !node.previous() && node.parent().parent().is(function);
  if (!follows_input && !opens_function && !gives_answer) return;
  const bool is_one_of_many = contains(trim(editor.clues.expected), "\n") || node.within(loop);
  for (const std::string& answer : plain_answers(editor.clues)) {
    Words statements = answering(editor, node, answer, true);
    if (is_one_of_many && node.within(loop) && statements.size() > 1)
      statements.back() = "continue";
    std::vector<Test> tests = tests_at(editor, node);
    // The answer is still the "infinity" that it began as.
    for (const Node* inner : gives_answer ? node.subtree() : std::vector<const Node*>()) {
      const Variable* variable = editor.scopes.variable_of(*inner);
      if (variable == nullptr || !variable->sort.may_be_number()) continue;
      const Node& start = first_value(*variable);
      if (start && !editor.reads_input(start) && editor.can_stand_at(start, node))
        tests.push_back({editor.join(editor.of(*inner), "==", editor.of(start)), 3});
    }
    for (const auto& [phrase, cost] : tests)
      editor.insert_before(Kind::missing_case, cost + (gives_answer ? 0.6 : 0.3), node,
                           editor.guarded(phrase.text, statements));
  }
}

void add_else(Editor& editor, const Node& node) {
  const bool may_have_else =
      node.is(branch) ? !(node.is_clause && node.next()) : editor.idioms.loops_have_else;
  const bool is_open = may_have_else && !node["alternative"];
  if (!is_open || !editor.prints(node["body"])) return;
  const std::string gap = "\n" + indent_of(editor.tree.code(), node);
  for (const std::string& answer : plain_answers(editor.clues)) {
    const std::string clause = "else" + editor.suite_of(answering(editor, node, answer, false));
    if (ends_line(editor.tree.code(), node)) {
      editor.add(Kind::missing_case, 2.6, node,
                 {syntax::insertion(syntax::line_end(editor.tree.code(), node.end),
                                    gap + replace_all(clause, "\n", gap))});
    }
    editor.insert_after(Kind::missing_case, 3, node,
                        editor.ended(answering(editor, node, answer, false).front()));
  }
}

void add_exits(Editor& editor, const Node& node) {
  const auto body = statements_in(node["body"]);
  if (body.empty()) return;
  if (node.is(branch) && !body.back()->is(jump, result)) {
    Words exits = node.within(loop) ? Words{"break", "continue"} : Words();
    if (editor.prints(node["body"])) exits.push_back(answering(editor, node, "0", true).back());
    for (const std::string& word : exits)
      editor.insert_after(Kind::flow, 3.2, *body.back(), editor.ended(word));
  }
  if (!node.is(loop)) return;
  // The test comes after what gives this turn its item.
  const auto first = std::ranges::find_if(body, [&](const Node* inner) {
    return !editor.reads_input(*inner) &&
           std::ranges::none_of(inner->subtree(), [&](const Node* part) {
             return !inner->is(branch, loop) &&
                    is_one_of(callee(*part).text, "pop popleft heappop poll front top shift");
           });
  });
  if (first == body.end()) return;
  for (const auto& [phrase, cost] : tests_at(editor, **first)) {
    for (const char* word : {"break", "continue"})
      editor.insert_before(Kind::missing_case, cost + 0.5, **first,
                           editor.guarded(phrase.text, {word}));
  }
}

// What gives a variable the value that it began with.
std::string resetting(const Editor& editor, const Variable& variable) {
  const std::string target = variable.name->str();
  const Node& start = first_value(variable);
  if (editor.reads_input(start) || variable.name->statement().is(loop)) return "";
  const bool is_typed = editor.tree.grammar().has_static_types;
  if (start && !start.is(arguments) && (!is_typed || !start.is(list)))
    return target + " = " + start.str();
  if (!is_typed) return "";
  if (contains(variable.type, "<") || variable.sort.depth > 0)
    return editor.idioms.clear(editor, variable);
  if (variable.sort.is(Base::truth)) return target + " = false";
  return variable.sort.may_be_number() ? target + " = 0" : "";
}

void add_resets(Editor& editor, const Node& node) {
  const auto body = statements_in(node["body"]);
  if (body.empty()) return;
  for (const Variable* variable : editor.scopes.visible_at(node)) {
    const std::string target = variable->name->str();
    const bool is_local = variable->scope->is(function) || variable->name->within(function);
    const std::string reset = resetting(editor, *variable);
    if (reset.empty() || (is_local && !contains(node.text, target))) continue;
    const double cost = editor.reads_input(node["body"]) ? 2.8 : 3.6;
    editor.insert_before(Kind::reset, cost + (contains(node.text, target) ? 0 : 0.6), *body.front(),
                         editor.ended(reset));
  }
}

void add_sorting(Editor& editor, const Node& node) {
  if (!node.is(loop, simple) || !node.next() || editor.idioms.sort == nullptr) return;
  for (const Variable* variable : editor.scopes.visible_at(node.next())) {
    const std::string target = variable->name->str();
    const auto inner = node.subtree();
    if (variable->sort.depth == 0 || std::ranges::count(inner, target, &Node::text) == 0) continue;
    const std::string sorting = editor.idioms.sort(editor, *variable);
    if (sorting.empty()) continue;
    editor.insert_after(Kind::sorting, editor.reads_input(node) ? 3 : 3.8, node,
                        editor.ended(sorting));
  }
}

// A count, a flag or a mark that one branch forgets.
void add_step(Editor& editor, const Node& node) {
  if (node.next() || !node.is(simple) || !node.within(loop)) return;
  for (const auto& [target, more] : editor.variables_for(node, {}, 6)) {
    for (const char* step : {" += 1", " -= 1", " = 0"})
      editor.insert_after(Kind::missing_statement, 5 + more, node, editor.ended(target + step));
  }
  std::size_t left = 10;
  for (const Node& another : editor.tree.nodes()) {
    if (!another.is(simple) || &another == &node || another.is_guessed ||
        editor.reads_input(another) || &another.within(function) != &node.within(function) ||
        !editor.can_stand_at(another, node))
      continue;
    editor.insert_after(Kind::missing_statement, 5.4, node, editor.lines_of(another));
    if (--left == 0) break;
  }
}

// What a loop does for each run of items has to be done once more, for the last run.
void repeat_after(Editor& editor, const Node& node) {
  for (const Node* inner : node["body"].subtree()) {
    if (inner->is(simple, branch) && !inner->is_clause && inner->within(branch) &&
        node.holds(inner->within(branch)) && editor.can_stand_at(*inner, node))
      editor.insert_after(Kind::missing_statement, 4.2, node, editor.lines_of(*inner));
  }
}

}  // namespace

const Node& first_value(const Variable& variable) {
  const Node& owner = variable.name->parent();
  return owner.is(assignment) ? owner["right"] : owner["value"];
}

Words plain_answers(const Clues& clues) {
  const std::string expected(trim(clues.expected));
  Words answers;
  for (const std::string& answer : clues.stock_answers) {
    if (answer == expected || std::ranges::count(split(expected, '\n'), answer) > 0)
      answers.push_back(answer);
  }
  if (answers.empty() && is_one_of(expected, "0 1 -1")) answers.push_back(expected);
  return answers;
}

std::string printing(const Editor& editor, const std::string& answer) {
  const bool is_integer = answer.find_first_not_of("-0123456789") == std::string::npos;
  return editor.idioms.print(editor, is_integer ? answer : '"' + answer + '"');
}

void add_statements(Editor& editor, const Node& node) {
  if (!node.is_statement() || node.is_guessed || node.field == "initializer") return;
  if (!node.within(block)) return;
  add_early_answer(editor, node);
  add_sorting(editor, node);
  add_step(editor, node);
  if (node.is(branch, loop)) {
    add_else(editor, node);
    add_exits(editor, node);
  }
  if (node.is(loop)) {
    add_resets(editor, node);
    repeat_after(editor, node);
  }
}

}  // namespace puri::edits
