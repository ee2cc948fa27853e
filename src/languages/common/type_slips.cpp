#include "languages/common/type_slips.hpp"

namespace puri::edits {
namespace {

// `within` has the words that name the type. `more` is added to the cost.
void widen(Editor& editor, const Node& node, const Node& within, const Widening& widening,
           double more, const IntegerTypes& integers) {
  Splices splices;
  for (const Node* word : within.subtree()) {
    const Node& owner = word->parent();
    const bool is_part_of_type = owner.type == "sized_type_specifier";
    const bool is_mains = owner.is(function) && declared_name(owner).text == "main";
    if (word->text == widening.from && word->children.empty() && !is_part_of_type && !is_mains)
      splices.push_back(instead_of(*word, std::string(widening.to)));
  }
  std::set<const Variable*> declared;
  for (const Variable& variable : editor.scopes.all()) {
    const bool is_its =
        within.holds(*variable.name) ||
        (&within == &node["type"] && node.is(parameter) && node.holds(*variable.name));
    if (is_its && variable.type == widening.from) declared.insert(&variable);
  }
  integers.follow(editor, within, declared, widening, splices);
  if (splices.empty()) return;
  const bool is_called_for = editor.clues.overflows && widening.to == integers.wide;
  const bool keeps_kind = widening.from != "int" || widening.to != "double";
  editor.add(keeps_kind ? Kind::narrow_type : Kind::conversion,
             widening.cost + more - (is_called_for ? 2.4 : 0), node, std::move(splices));
}

void widen_declared(Editor& editor, const Node& node, const IntegerTypes& integers) {
  const Widening whole{"int", integers.wide, 3};
  const Widening precise{"float", "double", 3};
  if (!node.parent()) {
    if (integers.widens_throughout) widen(editor, node, node, whole, 2, integers);
    widen(editor, node, node, precise, 1.5, integers);
  }
  if (node.is(function, parameter)) widen(editor, node, node["type"], whole, 1, integers);
  if (!node.is(declaration)) return;
  const double more = node.field == "initializer" ? 0.8 : 0;
  for (const Widening& widening : {whole, precise, {"int", "double", 4.2}})
    widen(editor, node, node, widening, more, integers);
}

void cast_value(Editor& editor, const Node& node, const std::string& wide) {
  const std::string_view sign = node["operator"].text;
  const Node& left = node["left"];
  if (node.is(arithmetic) && editor.is_number(node) && !left.is(arithmetic, cast)) {
    const double cost =
        (sign == "+" || sign == "-" ? 4.4 : 3.2) - (editor.clues.overflows ? 2.2 : 0);
    if (is_one_of(sign, "* << + -")) cast_to(editor, Kind::narrow_type, cost, left, wide);
  }
  if (sign == "/" && node.is(arithmetic)) cast_to(editor, Kind::rounding, 3, left, "double");
  if (node.is(call) && is_one_of(callee(node).text, "pow sqrt ceil floor round"))
    cast_to(editor, Kind::conversion, 2.6, node, wide);
  if (node.is(cast)) {
    editor.put(Kind::conversion, 3.6, node, editor.of(node["value"]));
    editor.replace(Kind::narrow_type, editor.clues.overflows ? 1.2 : 3.2, node["type"], wide);
    editor.put(Kind::rounding, 3.6, node["value"],
               editor.math("round", node["value"].bare().str()));
    if (const Node& above = node.parent(); above.is(arithmetic) && node.field == "left") {
      editor.add(Kind::grouping, 3.2, above,
                 {syntax::insertion(node["value"].begin, "("), syntax::insertion(above.end, ")")});
    }
  }
}

}  // namespace

void cast_to(Editor& editor, Kind kind, double cost, const Node& value, std::string_view type) {
  const std::string operand = editor.of(value).at_least(Phrase::prefixed);
  editor.put(kind, cost, value, {"(" + std::string(type) + ") " + operand, Phrase::prefixed});
}

void enlarge_array(Editor& editor, const Node& size) {
  struct Growth {
    const char* sign;
    int by;
    double cost;
  };
  const double cost = editor.clues.leaves_bounds ? 0.4 : 3.8;
  const auto value = integer_of(size);
  if (value > 100'000'000) return;
  // Arrays of one size are used together, so it is seldom enough to enlarge one of them.
  std::vector<const Node*> alike;
  for (const Node& other : editor.tree.nodes()) {
    if (other.field == "size" && other.text == size.text) alike.push_back(&other);
  }
  for (const auto& [sign, by, more] : {Growth{"+", 1, 0},
                                       {"+", 5, 0.4},
                                       {"*", 2, 0.8},
                                       {"*", 10, 1},
                                       {"*", 100, 1.6},
                                       {"*", 1000, 1.9}}) {
    std::string larger = editor.join(editor.of(size), sign, {std::to_string(by)}).text;
    if (value) larger = std::to_string(*sign == '+' ? *value + by : *value * by + (by > 2 ? 1 : 0));
    editor.replace(Kind::array_size, cost + more, size, larger);
    if (alike.size() < 2 || alike.front() != &size) continue;
    Splices splices;
    for (const Node* each : alike) splices.push_back(instead_of(*each, larger));
    editor.add(Kind::array_size, cost + more + 0.1, size, std::move(splices));
  }
}

void edit_types(Editor& editor, const Node& node, const IntegerTypes& integers) {
  widen_declared(editor, node, integers);
  cast_value(editor, node, std::string(integers.wide));
}

}  // namespace puri::edits
