#include <algorithm>
#include <map>
#include <set>

#include "repair/edits/editor.hpp"

// The larger edits, which change the order in which a loop's turns see each other's work.
namespace puri::edits {
namespace {

// for (i = a; i < b; i++) and for (i = b - 1; i >= a; i--) become each other.
void reverse_counting(Editor& editor, const Node& node) {
  const Node& test = node["condition"].is(simple) ? node["condition"].part(0) : node["condition"];
  const Node& step = node["update"];
  const Node& counter = test["left"];
  const std::string_view sign = test["operator"].text;
  if (!test.is(comparison) || !step.is(update) || step["value"].text != counter.text) return;
  const bool rises = is_one_of(sign, "< <=") && step["operator"].text == "++";
  const bool falls = is_one_of(sign, "> >=") && step["operator"].text == "--";
  const Node* start = nullptr;
  for (const Node* inner : node["initializer"].subtree()) {
    if (inner->is(declarator) && declared_name(*inner).text == counter.text)
      start = &(*inner)["value"];
    if (inner->is(assignment) && (*inner)["left"].text == counter.text) start = &(*inner)["right"];
  }
  if ((!rises && !falls) || start == nullptr || !*start) return;
  const int past_last = sign.size() == 1 ? (rises ? -1 : 1) : 0;
  editor.add(
      Kind::loop_direction, 3, node,
      {instead_of(*start, moved_by(editor, test["right"], past_last)),
       instead_of(test["operator"], rises ? ">=" : "<="), instead_of(test["right"], start->str()),
       instead_of(step["operator"], rises ? "--" : "++")});
}

// The whole of `a[i][j]`, for its `a`.
const Node& item_named_by(const Node& list) {
  const Node* item = &list;
  while (item->field == "object" && item->parent().is(index)) item = &item->parent();
  return *item;
}

// Cells that should change all at once: the loop reads them from a copy.
void read_from_copy(Editor& editor, const Node& node) {
  std::set<const Variable*> written;
  std::map<const Variable*, std::vector<const Node*>> reads;
  for (const Node* inner : node["body"].subtree()) {
    const Variable* variable = editor.scopes.variable_of(*inner);
    const Node& item = item_named_by(*inner);
    if (variable == nullptr || &item == inner || node.holds(*variable->name)) continue;
    if (is_written(item)) {
      written.insert(variable);
    } else {
      reads[variable].push_back(inner);
    }
  }
  for (const Variable& variable : editor.scopes.all()) {
    if (!written.contains(&variable) || !reads.contains(&variable)) continue;
    const std::string old = editor.fresh_name("old");
    const std::string copying = editor.idioms.copy(editor, variable, old);
    auto splices = copying.empty() ? std::nullopt : editor.before(node, editor.ended(copying));
    if (!splices) continue;
    for (const Node* read : reads[&variable]) splices->push_back(instead_of(*read, old));
    editor.add(Kind::too_soon, 3.2, node, std::move(*splices));
    editor.edits.back().line = reads[&variable].front()->line;
  }
}

// `food += x` in a loop that also reads `food`: it is summed up, and added afterwards.
void add_afterwards(Editor& editor, const Node& node) {
  const auto within = node["body"].subtree();
  for (const Node* inner : within) {
    const Node& target = (*inner)["left"];
    const std::string_view sign = (*inner)["operator"].text;
    if (!inner->is(assignment) || !is_one_of(sign, "+= -=") || !editor.can_stand_at(target, node) ||
        std::ranges::count(within, target.text, &Node::text) < 2)
      continue;
    const auto target_parts = target.subtree();
    const auto counters = (node["name"] ? node["name"] : node["initializer"]).subtree();
    const bool moves = std::ranges::any_of(counters, [&](const Node* counter) {
      return counter->is(name) && std::ranges::count(target_parts, counter->text, &Node::text) > 0;
    });
    const std::string later = editor.fresh_name("later");
    auto splices =
        editor.before(node, editor.ended(std::string(editor.idioms.new_number) + later + " = 0"));
    const auto ending =
        editor.after(node, editor.ended(target.str() + " " + std::string(sign) + " " + later));
    if (moves || !splices || !ending || !node.parent().is(block)) continue;
    splices->push_back({target.begin, (*inner)["operator"].end, later + " +="});
    splices->insert(splices->end(), ending->begin(), ending->end());
    editor.add(Kind::too_soon, 3.4, node, std::move(*splices));
    editor.edits.back().line = inner->line;
  }
}

// Things that move all at once: each does the first part of its turn before any does the second.
// The tests with which a turn is skipped go into both loops.
void split_in_two(Editor& editor, const Node& node) {
  const Node& body = node["body"];
  if (!body.is(block) || (!node["value"] && !node["initializer"]) || editor.reads_input(node) ||
      node["alternative"])
    return;
  const auto statements = body.parts();
  const auto first = std::ranges::find_if(statements, [](const Node* statement) {
    const auto skipping = statements_in((*statement)["body"]);
    return !statement->is(branch) || skipping.size() != 1 ||
           !skipping[0]->text.starts_with("continue");
  });
  if (first == statements.end()) return;
  for (auto last = first; last + 1 != statements.end(); ++last) {
    const auto changed = (*last)->subtree();
    const bool writes_item = std::ranges::any_of(
        changed, [](const Node* inner) { return inner->is(index) && is_written(*inner); });
    if (!writes_item) continue;
    Splices without_rest;
    for (auto later = last + 1; later != statements.end(); ++later)
      without_rest.push_back(editor.removal(**later));
    without_rest.back().end = std::min(without_rest.back().end, node.end);
    const std::string own = with_line_feeds(spliced(node, without_rest));
    auto splices = editor.before(
        node, replace_all(trim_end(own), "\n" + indent_of(editor.tree.code(), node), "\n"));
    if (!splices) return;
    for (auto moved = first; moved <= last; ++moved) splices->push_back(editor.removal(**moved));
    editor.add(Kind::too_soon, 3.4, node, std::move(*splices));
    editor.edits.back().line = (*last)->line;
  }
}

// A table in which each entry should be at least as good as the one before.
void carry_forward(Editor& editor, const Node& node) {
  const auto body = statements_in(node["body"]);
  const Node& counter = node["update"] ? node["update"]["value"] : node["name"];
  if (body.empty() || !counter.is(name) || !editor.idioms.has_min_and_max) return;
  std::set<std::string> tables;
  for (const Node* inner : node["body"].subtree()) {
    if (inner->is(index) && is_written(*inner) && (*inner)["object"].is(name))
      tables.insert((*inner)["object"].str());
  }
  for (const std::string& table : tables) {
    const auto entry = [&](const char* offset) {
      return table + "[" + counter.str() + offset + "]";
    };
    for (const char* which : {"max", "min"}) {
      const auto carrying = [&](const char* to, const char* from) {
        return editor.ended(entry(to) + " = " +
                            editor.math(which, entry(to) + ", " + entry(from)).text);
      };
      editor.insert_after(Kind::missing_statement, 3.8, *body.back(), carrying(" + 1", ""));
      editor.insert_before(Kind::missing_statement, 4, *body.front(), carrying("", " - 1"));
    }
  }
}

}  // namespace

std::string moved_by(const Editor& editor, const Node& value, int by) {
  if (const auto number = integer_of(value)) return std::to_string(*number + by);
  const std::string_view sign = value["operator"].text;
  const auto last =
      value.is(arithmetic) && is_one_of(sign, "+ -") ? integer_of(value["right"]) : std::nullopt;
  const std::int64_t total = by + (last ? (sign == "+" ? *last : -*last) : 0);
  const Phrase rest = editor.of(last ? value["left"] : value);
  if (total == 0) return rest.text;
  return editor.join(rest, total > 0 ? "+" : "-", {std::to_string(std::abs(total))}).text;
}

void edit_loops(Editor& editor, const Node& node) {
  if (!node.is(loop) || node.is_guessed) return;
  reverse_counting(editor, node);
  read_from_copy(editor, node);
  add_afterwards(editor, node);
  split_in_two(editor, node);
  carry_forward(editor, node);
}

}  // namespace puri::edits
