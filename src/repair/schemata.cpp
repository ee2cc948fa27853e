#include "repair/schemata.hpp"

#include <algorithm>

namespace puri::repair {
namespace {

using syntax::Node;
using syntax::Role;

bool is_statement_slot(const Node& node, const Schemata& schemata) {
  if ((!node.is_statement() && !node.is(Role::block)) || node.children.empty()) return false;
  return !node.is(Role::declaration) && !node.parent().is(Role::labelled) &&
         !schemata.is_fixed(node) && !node.children.back()->text.empty() &&
         (node.is(Role::block) || node.within(Role::block));
}

bool is_value_slot(const Node& node, const Schemata& schemata) {
  const Node& parent = node.parent();
  if (node.is_guessed ||
      node.is(Role::list, Role::arguments, Role::brackets, Role::declaration, Role::lambda))
    return false;
  const Node& outer = parent.is(Role::brackets, Role::arguments) ? parent : node;
  // A compiler reasons from `while (true)`.
  if (outer.field == "condition") return !node.is(Role::boolean) && outer.parent().is_statement();
  if (outer.field != "value" || !outer.parent().is(Role::declarator)) return false;
  const Node& declaration = node.statement();
  const std::string_view head = declaration.text.substr(0, outer.begin - declaration.begin);
  return !schemata.needs_exact_value(declaration, head);
}

// The edit's splices within the node, if all that they touch outside it is blank.
std::optional<syntax::Splices> clipped(std::string_view code, syntax::Splices splices,
                                       const Node& node) {
  const auto is_blank = [&](std::size_t from, std::size_t to) {
    return from >= to || trim(code.substr(from, to - from)).empty();
  };
  for (auto& [begin, end, text] : splices) {
    if (!is_blank(begin, node.begin) || !is_blank(node.end, end)) return std::nullopt;
    begin = std::clamp(begin, node.begin, node.end);
    end = std::clamp(end, node.begin, node.end);
  }
  return splices;
}

// What goes before and after some nodes.
using Wrappings = std::map<const Node*, std::pair<std::string, std::string>>;

void wrap_nodes(const Node& node, const Wrappings& wrappings, syntax::Splices& splices) {
  const auto found = wrappings.find(&node);
  if (found != wrappings.end())
    splices.push_back(syntax::insertion(node.begin, found->second.first));
  for (const Node* child : node.children) wrap_nodes(*child, wrappings, splices);
  if (found != wrappings.end())
    splices.push_back(syntax::insertion(node.end, found->second.second));
}

Wrappings probes(const syntax::Tree& tree, const Schemata& schemata) {
  Wrappings wrappings;
  for (const Node& node : tree.nodes()) {
    const std::string probe = std::string(schemata.reach) + "(" + std::to_string(node.line) + "); ";
    if (node.is(Role::declaration) && node.parent().is(Role::block) && !node.is_guessed) {
      wrappings[&node] = {probe, ""};
    } else if (node.is_statement() && is_statement_slot(node, schemata)) {
      wrappings[&node] = {"{ " + probe, " }"};
    }
  }
  return wrappings;
}

}  // namespace

const Node* slot_of(const syntax::Tree& tree, const Edit& edit, const Schemata& schemata) {
  for (const Node* node = edit.at; *node; node = &node->parent()) {
    if ((is_statement_slot(*node, schemata) || is_value_slot(*node, schemata)) &&
        clipped(tree.code(), edit.splices, *node))
      return node;
  }
  return nullptr;
}

syntax::Splices schemata_of(const syntax::Tree& tree, Batch batch,
                            const std::set<std::size_t>& refused, const Schemata& schemata) {
  Wrappings wrappings = batch.empty() ? probes(tree, schemata) : Wrappings();
  for (std::size_t variant = 1; variant <= batch.size(); ++variant) {
    const Edit& edit = *batch[variant - 1];
    const Node* slot = slot_of(tree, edit, schemata);
    if (slot == nullptr) return edit.splices;
    if (refused.contains(variant)) continue;
    const bool is_statement = is_statement_slot(*slot, schemata);
    const std::string test = std::string(schemata.chosen) + " == " + std::to_string(variant);
    const std::string text = spliced(*slot, clipped(tree.code(), edit.splices, *slot).value());
    const std::string arm = schemata.as_arm ? schemata.as_arm(*slot, text) : "(" + text + ")";
    auto& [before, after] = wrappings[slot];
    if (after.empty()) {
      before = is_statement ? "{" : "(";
      after = is_statement ? " }" : ")";
    }
    before +=
        "\n" + schemata.opening(variant) + "\n" +
        (is_statement ? "if (" + test + ") { " + text + "\n} else" : test + " ? " + arm + " :") +
        "\n" + std::string(schemata.closing) + "\n";
  }
  syntax::Splices splices;
  wrap_nodes(tree.root(), wrappings, splices);
  return splices;
}

}  // namespace puri::repair
