#include "trace/writes.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace puri::trace {
namespace {

using syntax::Node;
using syntax::Role;

constexpr std::string_view reading_calls =
    "size empty length len top front back begin end count find at get peek peekFirst peekLast "
    "isEmpty contains containsKey getOrDefault charAt equals index substr substring lower_bound "
    "upper_bound bisect_left bisect_right min max abs sum sorted range enumerate zip int str "
    "strlen strcmp print println printf puts format join keys values items toString";

void add_write(const Node& target, std::vector<Write>& writes, bool is_at_end = false) {
  if (target.is(Role::list)) {
    for (const Node* part : target.parts()) add_write(*part, writes);
    return;
  }
  Place place = place_of(target);
  if (place.root != nullptr) writes.push_back({std::move(place), is_at_end});
}

// A variable may be passed by its name, or as `a + 1`, `&a[i]` or `v.begin()`.
void add_argument(const Node& argument, std::vector<Write>& writes) {
  if (argument.is(Role::arithmetic)) return add_argument(argument["left"], writes);
  if (argument.is(Role::cast)) return add_argument(argument["value"], writes);
  if (argument.is(Role::call)) {
    if (is_one_of(callee(argument).text, "begin rbegin data"))
      add_write(receiver(argument) ? receiver(argument) : argument["arguments"].part(0), writes);
    return;
  }
  add_write(argument.is(Role::unary) ? argument["value"] : argument, writes);
}

void add_call(const Node& call, const Names& functions, std::vector<Write>& writes) {
  const std::string_view name = callee(call).text;
  if (is_one_of(name, reading_calls) && !functions.contains(name)) return;
  const std::vector<const Node*> arguments = call["arguments"].parts();
  const bool is_at_end = is_one_of(name, "append push_back emplace_back pop_back push") ||
                         (name == "pop" && arguments.empty()) ||
                         (name == "add" && arguments.size() == 1);
  add_write(receiver(call), writes, is_at_end && receiver(call).is(Role::name));
  if (is_at_end && receiver(call)) return;
  for (const Node* argument : arguments) {
    // A macro such as `all(v)` may stand for the ends of a range.
    const bool is_range = argument->is(Role::call) && callee(*argument).text == "all";
    if (!functions.contains(name) || !argument->is(Role::name))
      add_argument(is_range ? (*argument)["arguments"].part(0) : *argument, writes);
  }
}

void collect_writes(const Node& node, const Names& functions, std::vector<Write>& writes) {
  if (node.is(Role::assignment)) add_write(node["left"], writes);
  if (node.is(Role::update)) add_write(node["value"], writes);
  if (node.is(Role::arithmetic) && node["operator"].text == ">>") add_write(node["right"], writes);
  if (node.field == "deleted") add_write(node["object"], writes);
  if (node.is(Role::call)) add_call(node, functions, writes);
  for (const Node* child : node.children) {
    const bool is_head = child->field == "initializer";
    if ((is_head || !child->is_statement()) && !child->is(Role::block, Role::lambda, Role::members))
      collect_writes(*child, functions, writes);
  }
}

}  // namespace

Place place_of(const Node& expression) {
  const Node& node = expression.bare();
  if (node.is(Role::name)) return {&node};
  if (node.is(Role::member) && node["object"].text == "this") return {&node["name"]};
  if (node.is(Role::unary) && node["operator"].text == "*") return {place_of(node["value"]).root};
  if (node.is(Role::call) && is_one_of(callee(node).text, "get at back front top"))
    return place_of(receiver(node));
  if (!node.is(Role::index, Role::member)) return {};
  const Node& object = node["object"].bare();
  Place place = place_of(object);
  const bool follows = place.indexes.empty() ? object.end == (place.root ? place.root->end : 0)
                                             : &object == &place.indexes.back()->parent();
  const Node& index = node["index"];
  if (follows && index && !index.is(Role::slice, Role::list) && !index.next())
    place.indexes.push_back(&index);
  return place;
}

std::string_view name_of(const Node& function) { return declared_name(function).text; }

Names functions_of(const syntax::Tree& tree) {
  Names names;
  for (const Node& node : tree.nodes()) {
    if (node.is(Role::function)) names.insert(name_of(node));
  }
  return names;
}

bool has_loop(const Node& function) {
  return std::ranges::any_of(function.subtree(),
                             [](const Node* node) { return node->is(Role::loop); });
}

bool is_stepped_over(const Node& function) {
  if (has_loop(function)) return false;
  if (function.is(Role::lambda)) return function.parent().is(Role::arguments);
  const std::string_view name = name_of(function);
  return name.starts_with("operator") || name.starts_with("__") ||
         is_one_of(name, "compare compareTo equals hashCode toString cmp comp");
}

std::vector<Write> writes_of(const Node& statement, const Names& functions) {
  std::vector<Write> writes;
  collect_writes(statement, functions, writes);
  return writes;
}

}  // namespace puri::trace
