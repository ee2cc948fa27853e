#include "repair/edits/editor.hpp"

namespace puri::edits {
namespace {

void move_to(Editor& editor, Kind kind, double cost, const Node& node,
             std::optional<Splices> arrival) {
  if (!arrival) return;
  const syntax::Splice departure = editor.removal(node);
  for (syntax::Splice& splice : *arrival) {
    // It was the last of the block that it now follows, so the two would overlap.
    if (splice.begin > departure.begin && splice.begin < departure.end) {
      splice = syntax::insertion(departure.end, splice.text.substr(1) + "\n");
    }
  }
  arrival->insert(arrival->begin(), departure);
  editor.add(kind, cost, node, std::move(*arrival));
}

// The `if` or the loop whose body, or whose `else`, the statement is directly in.
const Node* owner_of(const Node& node) {
  const Node* owner = node.parent().is(block) ? &node.parent().parent() : &node.parent();
  while (owner->is(otherwise) || owner->field == "alternative") owner = &owner->parent();
  return owner->is(branch, loop) ? owner : nullptr;
}

// The phases of a turn in the wrong order: it goes past a few of its neighbours, either way.
void move_far(Editor& editor, const Node& node, const std::string& lines, double size) {
  constexpr int furthest = 5;
  if (!node.within(loop) || editor.reads_input(node)) return;
  const Node* later = &node.next();
  const Node* earlier = &node.previous();
  for (int distance = 2; distance <= furthest; ++distance) {
    later = &later->next();
    earlier = &earlier->previous();
    const double cost = 3.6 + 0.2 * distance + size;
    if (later->is_statement())
      move_to(editor, Kind::misplaced, cost, node, editor.after(*later, lines));
    if (earlier->is_statement())
      move_to(editor, Kind::misplaced, cost, node, editor.before(*earlier, lines));
  }
}

void move_statement(Editor& editor, const Node& node) {
  const std::string lines = editor.lines_of(node);
  const double size = node.is(simple, jump, result) ? 0 : 0.7;
  if (const Node* owner = owner_of(node); owner != nullptr && node.parent().is(block)) {
    if (!node.next())
      move_to(editor, Kind::misplaced, 2.9 + size, node, editor.after(*owner, lines));
    if (!node.previous())
      move_to(editor, Kind::misplaced, 3.8 + size, node, editor.before(*owner, lines));
  }
  if (!node.parent().is(block)) return;
  if (const auto inner = statements_in(node.previous()["body"]);
      node.previous().is(branch, loop) && !inner.empty())
    move_to(editor, Kind::misplaced, 3.1 + size, node, editor.after(*inner.back(), lines));
  move_far(editor, node, lines, size);
  const Node& next = node.next();
  if (!next.is_statement() || next.is(declaration)) return;
  if (!editor.reads_input(node) || editor.reads_input(next)) {
    editor.add(Kind::misplaced, 3.8 + size, node, exchange_of(node, next));
  }
  if (const auto inner = statements_in(next["body"]); next.is(branch, loop) && !inner.empty())
    move_to(editor, Kind::misplaced, 3.6 + size, node, editor.before(*inner.front(), lines));
}

void redirect(Editor& editor, const Node& node) {
  if (!node.within(loop) || (node.is(result) && node.part(0) && node.part(0).text != "0")) return;
  for (const char* word : {"break", "continue"})
    editor.replace(Kind::flow, 2.6, node, editor.ended(word));
  if (node.is(jump) && node.within(function))
    editor.replace(Kind::flow, 3, node, editor.ended("return"));
}

void restructure(Editor& editor, const Node& node) {
  const Node& keyword = *node.children.front();
  const Node& alternative = node["alternative"];
  if (node.is_clause) editor.replace(Kind::flow, 2.8, keyword, "if");
  if (keyword.text == "if" && !alternative) editor.replace(Kind::flow, 3.2, keyword, "while");
  if (keyword.text == "while") editor.replace(Kind::flow, 4, keyword, "if");
  if (keyword.text == "if" && node.previous().is(branch) && node.parent().is(block))
    editor.add(Kind::flow, 3, node.previous(),
               {instead_of(keyword, std::string(editor.idioms.else_if))});
  for (const Node* child : node.children) {
    const Node& word = child->is(otherwise) ? *child->children.front() : *child;
    if (word.text == "else" && word.next().is(branch))
      editor.add(Kind::flow, 2.9, node, {{word.begin, word.next().begin, ""}});
  }
  // A semicolon that ends an `if` or a loop before its body.
  if (node["body"].text == ";" && node.next())
    editor.add(Kind::flow, 0.4, node.parent(), {instead_of(node["body"], "")});
}

// Prints that were for debugging seldom come alone, and to drop only one mends no case.
void drop_prints(Editor& editor, const Node& node) {
  constexpr std::size_t most = 4;
  const auto is_print = [&](const Node& it) { return it.is(simple) && editor.prints(it); };
  const Node& block = node.parent();
  if (!is_print(node) || !block.is(syntax::Role::block)) return;
  Splices splices{editor.removal(node)};
  for (const Node* next = &node.next(); *next && splices.size() < most; next = &next->next()) {
    if (!is_print(*next) || splices.size() + 1 == block.parts().size()) continue;
    const syntax::Splice removal = editor.removal(*next);
    if (removal.begin < splices.back().end) return;
    splices.push_back(removal);
    editor.add(Kind::extra_statement, 2.4 + 0.3 * splices.size(), node, splices);
  }
}

}  // namespace

void edit_statements(Editor& editor, const Node& node) {
  if (!node.is_statement() || node.is_guessed || node.field == "initializer") return;
  if (node.is(declaration)) {
    // One that belongs within the loop, to start afresh at each turn.
    const auto inner = statements_in(node.next()["body"]);
    if (node.next().is(loop) && node.next()["body"].is(block) && !inner.empty())
      move_to(editor, Kind::reset, 3, node, editor.before(*inner.front(), editor.lines_of(node)));
    return;
  }
  if (node.is(branch, loop)) restructure(editor, node);
  if (node.is(jump, result)) redirect(editor, node);
  if (node.is_clause || node.field == "alternative") return;
  if (node.is(simple) && node.part(0).is(string)) return;
  const double cost = !node.is(simple, jump) ? 3.6 : editor.prints(node) ? 2.3 : 3;
  editor.add(Kind::extra_statement, cost, node, {editor.removal(node)});
  drop_prints(editor, node);
  move_statement(editor, node);
}

}  // namespace puri::edits
