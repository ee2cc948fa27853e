#include "repair/edits/edit.hpp"

#include <algorithm>
#include <set>

#include "repair/edits/editor.hpp"
#include "repair/edits/texts.hpp"

namespace puri::edits {
namespace {

constexpr std::size_t most_edits = 100'000;

void keep_cheapest(std::vector<Edit>& edits) {
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  edits.resize(std::min(edits.size(), most_edits));
}

}  // namespace

std::vector<Edit> edits_of(const syntax::Tree& tree, const Idioms& idioms, const Clues& clues,
                           const std::function<bool(const Node&)>& wanted) {
  Editor editor(tree, idioms, clues);
  for (const Node& node : tree.nodes()) {
    const bool is_too_deep = node.children.empty() && node.role > character && !node.is(boolean);
    if (!node.is_named || is_too_deep || !wanted(node)) continue;
    if (idioms.is_boilerplate && idioms.is_boilerplate(node)) continue;
    if (editor.edits.size() > 2 * most_edits) keep_cheapest(editor.edits);
    for (const auto family :
         {edit_operators, edit_constants, edit_strings, edit_values, edit_calls, edit_conditions,
          edit_statements, add_statements, edit_loops, edit_searches, idioms.edit_slips})
      family(editor, node);
    if (!node.is_guessed) idioms.edit_classics(editor, node);
  }
  keep_cheapest(editor.edits);
  std::set<Splices> seen;
  std::vector<Edit> different;
  for (Edit& edit : editor.edits) {
    if (seen.insert(edit.splices).second) different.push_back(std::move(edit));
  }
  return different;
}

std::vector<Edit> classic_edits_of(const syntax::Tree& tree, const Idioms& idioms,
                                   const Clues& clues, const Stop& stop) {
  Editor editor(tree, idioms, clues);
  for (const Node& node : tree.nodes()) {
    throw_if(stop);
    if (node.is_named && !node.is_guessed) idioms.edit_classics(editor, node);
  }
  keep_cheapest(editor.edits);
  return std::move(editor.edits);
}

Text explanation_of(const Edit& edit) {
  switch (edit.kind) {
    case Kind::boundary:
      return msg::why_boundary();
    case Kind::relation:
      return msg::why_relation();
    case Kind::operation:
      return msg::why_operation();
    case Kind::connective:
      return msg::why_connective();
    case Kind::assigning:
      return msg::why_assigning();
    case Kind::identity:
      return msg::why_identity();
    case Kind::grouping:
      return msg::why_grouping();
    case Kind::order:
      return msg::why_order();
    case Kind::constant:
      return msg::why_constant();
    case Kind::too_small:
      return msg::why_too_small();
    case Kind::off_by_one:
      return msg::why_off_by_one();
    case Kind::variable:
      return msg::why_variable();
    case Kind::expression:
      return msg::why_expression();
    case Kind::extra_term:
      return msg::why_extra_term();
    case Kind::sign:
      return msg::why_sign();
    case Kind::rounding:
      return msg::why_rounding();
    case Kind::wrong_call:
      return msg::why_wrong_call();
    case Kind::extremum:
      return msg::why_extremum();
    case Kind::sorting:
      return msg::why_sorting();
    case Kind::wording:
      return msg::why_wording();
    case Kind::layout:
      return msg::why_layout();
    case Kind::narrow_type:
      return msg::why_narrow_type();
    case Kind::conversion:
      return msg::why_conversion();
    case Kind::array_size:
      return msg::why_array_size();
    case Kind::uninitialised:
      return msg::why_uninitialised();
    case Kind::modulus:
      return msg::why_modulus();
    case Kind::extra_statement:
      return msg::why_extra_statement();
    case Kind::missing_statement:
      return msg::why_missing_statement();
    case Kind::misplaced:
      return msg::why_misplaced();
    case Kind::reset:
      return msg::why_reset();
    case Kind::flow:
      return msg::why_flow();
    case Kind::too_loose:
      return msg::why_too_loose();
    case Kind::too_tight:
      return msg::why_too_tight();
    case Kind::missing_case:
      return msg::why_missing_case();
    case Kind::same_everywhere:
      return msg::why_same_everywhere();
    case Kind::loop_direction:
      return msg::why_loop_direction();
    case Kind::too_soon:
      return msg::why_too_soon();
    case Kind::classic:
      return edit.classic->words();
  }
  return {};
}

}  // namespace puri::edits
