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

// Members too, as in `dist[next.to]`, which the page can look up and a recorder cannot.
bool can_be_looked_up(const Node& expression) {
  const Node& node = expression.bare();
  if (node.is(Role::member)) return can_be_looked_up(node["object"]);
  if (node.is(Role::name, Role::integer) || node.text == "this") return true;
  return node.is(Role::arithmetic, Role::index, Role::unary) &&
         std::ranges::all_of(node.children, [](const Node* part) {
           return part->is_named ? can_be_looked_up(*part)
                                 : is_one_of(part->text, "+ - * / // % [ ]");
         });
}

std::string as_looked_up(const Node& expression) {
  return replace_all(without_blanks(expression.text), "->", ".");
}

// The two sides of `a[i]`, `a.get(i)` and `a.at(i)`. Both are null for anything else.
std::pair<const Node*, const Node*> object_and_index(const Node& node) {
  if (node.is(Role::index) && node["index"]) return {&node["object"].bare(), &node["index"]};
  const bool gets = node.is(Role::call) && is_one_of(callee(node).text, "get at") &&
                    receiver(node) && node["arguments"].parts().size() == 1;
  return gets ? std::pair(&receiver(node), &node["arguments"].part(0))
              : std::pair<const Node*, const Node*>();
}

// `inner` gets the accesses that are only a part of this one.
void note_access(const Node& node, std::set<const Node*>& inner, std::map<std::string, Use>& uses) {
  Use::Access access{node.line};
  const Node* root = &node;
  for (auto sides = object_and_index(node); sides.first != nullptr;
       sides = object_and_index(*root)) {
    const Node& index = *sides.second;
    const Node& sum = index.is(Role::update) ? index["value"] : index;
    // What follows an index that cannot be worked out has no place either.
    if (can_be_looked_up(sum) && (!index.next() || !root->is(Role::index))) {
      access.indexes.insert(access.indexes.begin(), as_looked_up(sum));
    } else {
      access.indexes.clear();
    }
    root = sides.first;
    inner.insert(root);
  }
  const bool is_declared =
      node.parent().is(Role::declaration, Role::declarator) && node.field == "name";
  if (!access.indexes.empty() && !is_declared && root->is(Role::name, Role::member) &&
      can_be_looked_up(*root) && !contains(root->text, "["))
    uses[as_looked_up(*root)].accesses.push_back(std::move(access));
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
  if (has("appendleft push_front addFirst offerFirst unshift insert")) return "";
  const bool takes_first = has("popleft pop_front shift poll pollFirst removeFirst pop(0)");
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
  std::set<const Node*> inner;
  for (const Node& node : tree.nodes()) {
    if (!inner.contains(&node)) note_access(node, inner, uses);
    if (node.is(Role::name)) calls[node.str()];
    if (!node.is(Role::call)) continue;
    const std::string_view name = callee(node).text;
    const Node& first = node["arguments"].part(0);
    const bool takes_it = contains(name, "heap") || (name == "rotate" && node["arguments"].part(1));
    const Node& owner = !takes_it ? receiver(node) : receiver(first) ? receiver(first) : first;
    const Node* root = place_of(owner).root;
    if (root == nullptr) continue;
    calls[root->str()].insert(name == "pop" && first.text == "0" ? "pop(0)" : name);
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
