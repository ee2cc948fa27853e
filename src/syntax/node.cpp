#include <algorithm>

#include "syntax/tree.hpp"

namespace puri::syntax {
namespace {

const Node& no_node() {
  static const Node none;
  return none;
}

const Node& first_named(auto from, auto to) {
  const auto found = std::find_if(from, to, [](const Node* node) { return node->is_named; });
  return found == to ? no_node() : **found;
}

void collect_nodes(const Node& node, std::vector<const Node*>& all) {
  all.push_back(&node);
  for (const Node* child : node.children) collect_nodes(*child, all);
}

}  // namespace

const Node& Node::operator[](std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Node::field);
  return found == children.end() ? no_node() : **found;
}

const Node& Node::parent() const { return above == nullptr ? no_node() : *above; }

const Node& Node::part(std::size_t index) const {
  for (const Node* child : children) {
    if (child->is_named && index-- == 0) return *child;
  }
  return no_node();
}

const Node& Node::next() const {
  const auto& row = parent().children;
  return row.empty() ? no_node() : first_named(std::ranges::find(row, this) + 1, row.end());
}

const Node& Node::previous() const {
  const auto& row = parent().children;
  return first_named(std::reverse_iterator(std::ranges::find(row, this)), row.rend());
}

const Node& Node::within(Role outer) const {
  return !parent() || parent().role == outer ? parent() : parent().within(outer);
}

const Node& Node::statement() const {
  return !*this || is_statement() ? *this : parent().statement();
}

const Node& Node::bare() const {
  return role == Role::brackets && part(0) && !part(1) ? part(0).bare() : *this;
}

std::vector<const Node*> Node::parts() const {
  std::vector<const Node*> named;
  std::ranges::copy_if(children, std::back_inserter(named), &Node::is_named);
  return named;
}

std::vector<const Node*> Node::subtree() const {
  std::vector<const Node*> all;
  collect_nodes(*this, all);
  return all;
}

const Node& callee(const Node& call) {
  const Node* name = call["function"] ? &call["function"] : &call["name"];
  while ((*name)["name"]) name = &(*name)["name"];
  return *name;
}

const Node& receiver(const Node& call) {
  return call["object"] ? call["object"] : call["function"]["object"];
}

const Node& declared_name(const Node& declarator) {
  return declarator["name"] ? declared_name(declarator["name"]) : declarator;
}

}  // namespace puri::syntax
