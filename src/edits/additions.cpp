#include <algorithm>

#include "edits/conditions.hpp"

namespace puri::edits {
namespace {

const Node& first_value(const Variable& variable) {
  const Node& owner = variable.name->parent();
  return owner.is(assignment) ? owner["right"] : owner["value"];
}

// The statements that give an answer and end the program, or the function.
Words answering(const Editor& editor, const Node& place, const std::string& answer, bool ends) {
  const bool is_integer = answer.find_first_not_of("-0123456789") == std::string::npos;
  if (editor.clues.returns_answer) return {"return " + answer};
  const std::string value = is_integer ? answer : '"' + answer + '"';
  Words statements{editor.is_python                       ? "print(" + value + ")"
                   : editor.is_java                       ? "System.out.println(" + value + ")"
                   : contains(editor.tree.code(), "cout") ? "std::cout << " + value + " << '\\n'"
                                                          : "puts(\"" + answer + "\")"};
  const bool is_in_main = declared_name(place.within(function)).text == "main";
  if (ends) {
    statements.emplace_back(editor.is_python                 ? "exit()"
                            : editor.is_native && is_in_main ? "return 0"
                                                             : "return");
  }
  return statements;
}

// A missing branch may give a stock answer, or the 0, 1 or -1 of an edge. It gives nothing else,
// since any other value would be the answer to one input.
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

void add_early_answer(Editor& editor, const Node& node) {
  const bool gives_answer =
      editor.clues.returns_answer ? node.is(result) : node.is(simple) && prints(node);
  const bool follows_input = node.previous() && !reads_input(node) && reads_input(node.previous());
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
      if (start && !reads_input(start) && editor.can_stand_at(start, node))
        tests.push_back({editor.join(editor.of(*inner), "==", editor.of(start)), 3});
    }
    for (const auto& [phrase, cost] : tests)
      editor.insert_before(Kind::missing_case, cost + (gives_answer ? 0.6 : 0.3), node,
                           editor.guarded(phrase.text, statements));
  }
}

void add_else(Editor& editor, const Node& node) {
  const bool is_open = node.is(branch)
                           ? !node["alternative"] && !(node.type == "elif_clause" && node.next())
                           : editor.is_python && !node["alternative"];
  if (!is_open || !prints(node["body"])) return;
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
    if (prints(node["body"])) exits.push_back(answering(editor, node, "0", true).back());
    for (const std::string& word : exits)
      editor.insert_after(Kind::flow, 3.2, *body.back(), editor.ended(word));
  }
  if (!node.is(loop)) return;
  const auto first =
      std::ranges::find_if(body, [](const Node* inner) { return !reads_input(*inner); });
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
  if (reads_input(start) || variable.name->statement().is(loop)) return "";
  if (start && !start.is(arguments) && (editor.is_python || !start.is(list)))
    return target + " = " + start.str();
  if (editor.is_python) return "";
  if (contains(variable.type, "<"))
    return is_one_of(variable.type.substr(0, 5), "queue stack prior") ? target + " = {}"
                                                                      : target + ".clear()";
  if (variable.sort.depth > 0) {
    return editor.is_java ? ""
                          : "for (unsigned k = 0; k < sizeof " + target + "; k++) ((char*) " +
                                target + ")[k] = 0";
  }
  return variable.sort.is(Base::truth)   ? target + " = false"
         : variable.sort.may_be_number() ? target + " = 0"
                                         : "";
}

void add_resets(Editor& editor, const Node& node) {
  const auto body = statements_in(node["body"]);
  if (body.empty()) return;
  const bool has_memset = contains(editor.tree.code(), "string.h") ||
                          contains(editor.tree.code(), "cstring") ||
                          contains(editor.tree.code(), "stdc++");
  for (const Variable* variable : editor.scopes.visible_at(node)) {
    const std::string target = variable->name->str();
    const bool is_local = variable->scope->is(function) || variable->name->within(function);
    std::string reset = resetting(editor, *variable);
    if (reset.empty() || (is_local && !contains(node.text, target))) continue;
    if (has_memset && reset.starts_with("for ("))
      reset = "memset(" + target + ", 0, sizeof " + target + ")";
    const double cost = reads_input(node["body"]) ? 2.8 : 3.6;
    editor.insert_before(Kind::reset, cost + (contains(node.text, target) ? 0 : 0.6), *body.front(),
                         editor.ended(reset));
  }
}

void add_sorting(Editor& editor, const Node& node) {
  if (!node.is(loop, simple) || !node.next() || editor.tree.dialect() == Dialect::c) return;
  for (const Variable* variable : editor.scopes.visible_at(node.next())) {
    const std::string target = variable->name->str();
    const auto inner = node.subtree();
    if (variable->sort.depth == 0 || std::ranges::count(inner, target, &Node::text) == 0) continue;
    const bool is_container = contains(variable->type, "<");
    if (editor.is_cpp && !is_container) continue;
    const std::string sorting =
        editor.is_python ? target + ".sort()"
        : editor.is_cpp  ? editor.math("sort", target + ".begin(), " + target + ".end()").text
        : is_container   ? "java.util.Collections.sort(" + target + ")"
                         : "java.util.Arrays.sort(" + target + ")";
    editor.insert_after(Kind::sorting, reads_input(node) ? 3 : 3.8, node, editor.ended(sorting));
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
    if (!another.is(simple) || &another == &node || another.is_guessed || reads_input(another) ||
        &another.within(function) != &node.within(function) || !editor.can_stand_at(another, node))
      continue;
    editor.insert_after(Kind::missing_statement, 5.4, node, editor.lines_of(another));
    if (--left == 0) break;
  }
}

// What a loop does for each run of items has to be done once more, for the last run.
void repeat_after(Editor& editor, const Node& node) {
  for (const Node* inner : node["body"].subtree()) {
    if (inner->is(simple, branch) && inner->type != "elif_clause" && inner->within(branch) &&
        node.holds(inner->within(branch)) && editor.can_stand_at(*inner, node))
      editor.insert_after(Kind::missing_statement, 4.2, node, editor.lines_of(*inner));
  }
}

}  // namespace

void add_statements(Editor& editor, const Node& node) {
  if (!node.is_statement() || node.is_guessed || node.field == "initializer") return;
  if (!editor.is_python && !node.within(block)) return;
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
