#include "trace/uses.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "syntax/grammar.hpp"
#include "trace/writes.hpp"

namespace puri::trace {
namespace {

using syntax::Node;
using syntax::Role;

std::string without_blanks(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed, [](char c) { return contains(ascii_spaces, {&c, 1}); });
  return packed;
}

void note_access(const Node& node, std::map<std::string, Use>& uses) {
  const bool is_outermost = !node.parent().is(Role::index) || node.field != "object";
  const Place place = place_of(node);
  if (!is_outermost || place.root == nullptr || place.indexes.empty()) return;
  Use::Access access{node.line};
  for (const Node* index : place.indexes) {
    const Node& sum = index->is(Role::update) ? (*index)["value"] : *index;
    if (!is_plain_sum(sum)) break;
    access.indexes.push_back(without_blanks(sum.text));
  }
  if (!access.indexes.empty()) uses[place.root->str()].accesses.push_back(std::move(access));
}

// `(x, y)`, `{x, y}`, `make_pair(x, y)`, `new int[] {x, y}` and `new Point(x, y)` are all alike.
Words pushed_names(const Node& arguments) {
  const Node* row = &arguments;
  if (!arguments.part(1)) {
    const Node& only = arguments.part(0);
    row = only["arguments"] ? &only["arguments"] : only["value"] ? &only["value"] : &only;
  }
  Words names;
  for (const Node* part : row->parts()) names.push_back(without_blanks(part->text));
  return row->is(Role::list, Role::arguments) ? names : Words();
}

std::string shape_of(const std::string& name, const Names& calls, const syntax::Grammar& grammar) {
  const auto has = [&](std::string_view any) {
    return std::ranges::any_of(calls, [&](std::string_view call) { return is_one_of(call, any); });
  };
  const std::string folded = fold(name);
  if (has("rotate") || contains(folded, "gear") || contains(folded, "wheel") ||
      contains(folded, "톱니"))
    return "ring";
  if (has("heappush heappop heapify push_heap")) return "heap";
  if (has("appendleft push_front addFirst offerFirst insert")) return "";
  const bool takes_first = has("popleft pop_front poll pollFirst removeFirst pop(0)");
  const bool takes_last = has("pop pop_back pollLast removeLast");
  if (takes_first == takes_last) return "";
  if (takes_first) return "queue";
  return grammar.pushes_at_front && has("push") ? "front-stack" : "stack";
}

// The sum in `(a + b) / 2`, or the difference in `a + (b - a) / 2`.
const Node& halved_in(const Node& value) {
  const Node& node = value.bare();
  const std::string_view sign = node["operator"].text;
  if (sign == "+") return halved_in(node["right"]);
  const bool halves = (is_one_of(sign, "/ //") && node["right"].text == "2") ||
                      (is_one_of(sign, ">> >>>") && node["right"].text == "1");
  const Node& inner = node[halves ? "left" : "nothing"].bare();
  return inner["right"].is(Role::integer) ? inner["left"] : inner;
}

}  // namespace

bool is_plain_sum(const Node& expression) {
  return std::ranges::all_of(expression.subtree(), [](const Node* node) {
    if (!node->is_named) return is_one_of(node->text, "+ - * / // % ( ) [ ]");
    return node->is(Role::name, Role::integer, Role::arithmetic, Role::brackets, Role::index,
                    Role::unary);
  });
}

std::map<std::string, Use> uses_of(const syntax::Tree& tree) {
  std::map<std::string, Use> uses;
  std::map<std::string, Names> calls;
  for (const Node& node : tree.nodes()) {
    if (node.is(Role::index)) note_access(node, uses);
    if (node.is(Role::name)) calls[node.str()];
    if (!node.is(Role::call)) continue;
    const std::string_view name = callee(node).text;
    const Node& first = node["arguments"].part(0);
    const bool takes_it = contains(name, "heap") || (name == "rotate" && node["arguments"].part(1));
    const Node& owner = !takes_it ? receiver(node) : receiver(first) ? receiver(first) : first;
    const Node* root = place_of(owner).root;
    if (root == nullptr) continue;
    calls[root->str()].insert(name == "pop" && first.text == "0" ? "pop(0)" : name);
    if (!is_one_of(name, "append push push_back emplace add offer addLast")) continue;
    if (Words names = pushed_names(node["arguments"]); names.size() > 1)
      uses[root->str()].pushed.push_back(std::move(names));
  }
  for (const auto& [name, made] : calls) {
    if (std::string shape = shape_of(name, made, tree.grammar()); !shape.empty())
      uses[name].shape = std::move(shape);
  }
  return uses;
}

std::vector<Halving> halvings_of(const syntax::Tree& tree) {
  std::vector<Halving> halvings;
  for (const Node& node : tree.nodes()) {
    if (!node.is(Role::assignment, Role::declarator)) continue;
    const Node& middle = node[node.is(Role::assignment) ? "left" : "name"];
    const Node& pair = halved_in(node[node.is(Role::assignment) ? "right" : "value"]);
    const std::string_view sign = pair["operator"].text;
    if (!middle.is(Role::name) || !pair["left"].is(Role::name) || !pair["right"].is(Role::name) ||
        !is_one_of(sign, "+ -"))
      continue;
    Halving halving{pair["left"].str(), middle.str(), pair["right"].str()};
    if (sign == "-") std::swap(halving.low, halving.high);
    halvings.push_back(std::move(halving));
  }
  return halvings;
}

}  // namespace puri::trace
