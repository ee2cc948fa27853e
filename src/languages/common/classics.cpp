#include "languages/common/classics.hpp"

#include <algorithm>

#include "languages/common/texts.hpp"

namespace puri::edits {
namespace {

constexpr Classic changed_in_loop{ids::changed_in_loop, msg::changed_in_loop};
constexpr Classic missing_cast{ids::missing_cast, msg::missing_cast};
constexpr Classic rest_of_line{ids::rest_of_line, msg::rest_of_line};

// The last statement before the node's that reads input, or null.
const Node* reading_before(const Editor& editor, const Node& node) {
  for (const Node* place = &node.statement(); *place && !place->is(function);
       place = &place->parent()) {
    for (const Node* before = &place->previous(); *before; before = &before->previous()) {
      if (before->is_statement() && editor.reads_input(*before)) return before;
    }
  }
  return nullptr;
}

}  // namespace

constinit const Classic shared_rows{ids::shared_rows, msg::shared_rows};
constinit const Classic shared_list{ids::shared_list, msg::shared_list};
constinit const Classic numbers_as_text{ids::numbers_as_text, msg::numbers_as_text};
constinit const Classic real_division{ids::real_division, msg::real_division};
constinit const Classic comparator_overflow{ids::comparator_overflow, msg::comparator_overflow};

Splices wrapped(const std::string& before, const Node& node, const std::string& after) {
  return {instead_of(node, before + node.str() + after)};
}

void copy_what_is_iterated(Editor& editor, const Node& node, std::string_view methods,
                           const std::string& before, const std::string& after) {
  const Node& iterated = node["value"];
  if (!node.is(loop) || !iterated.is(name, member, index)) return;
  for (const Node* inner : node["body"].subtree()) {
    const bool is_deleted = inner->field == "deleted" && (*inner)["object"].text == iterated.text;
    if (is_deleted ||
        (is_one_of(callee(*inner).text, methods) && receiver(*inner).text == iterated.text))
      return editor.add_classic(changed_in_loop, node, wrapped(before, iterated, after));
  }
}

void cast_product(Editor& editor, const Node& node, const std::string& wide) {
  const Node& left = node["left"];
  if (!editor.clues.overflows || !node.is(arithmetic) ||
      !is_one_of(node["operator"].text, "* <<") || left.is(arithmetic, cast))
    return;
  const Node& statement = node.statement();
  const Node* target = &statement.part(0)["left"];
  while (target->is(index)) target = &(*target)["object"];
  const Variable* variable = editor.scopes.variable_of(*target);
  const std::string_view type = statement.is(declaration) ? statement["type"].text
                                : statement.is(result)    ? node.within(function)["type"].text
                                : variable != nullptr     ? variable->type
                                                          : "";
  if (contains(type, "long") || is_one_of(type, "ll int64_t"))
    editor.add_classic(
        missing_cast, node,
        {instead_of(left, "(" + wide + ") " + editor.of(left).at_least(Phrase::prefixed))});
}

std::vector<const Node*> results_of(const Node& callable) {
  const Node& body = callable["body"];
  if (!body.is(block)) return {&body.bare()};
  std::vector<const Node*> results;
  for (const Node* inner : body.subtree()) {
    if (inner->is(result) && inner->part(0)) results.push_back(&inner->part(0).bare());
  }
  return results;
}

void skip_rest_of_line(Editor& editor, const Node& node, const std::string& skipping,
                       bool (*reads_word)(const Node&)) {
  const Node* before = reading_before(editor, node);
  if (before == nullptr || std::ranges::none_of(before->subtree(), [&](const Node* inner) {
        return reads_word(*inner);
      }))
    return;
  if (const auto splices = editor.after(*before, skipping))
    editor.add_classic(rest_of_line, node, *splices);
}

}  // namespace puri::edits
