#include <algorithm>
#include <set>

#include "edits/editor.hpp"

namespace puri::edits {
namespace {

using Declared = std::set<const Variable*>;

// A narrow type, and what stands for it and for its kin in a wider one.
struct Widening {
  std::string_view from;
  std::string_view to;
  std::string_view conversion;
  double cost;
};

bool mentions(const Editor& editor, const Node& node, const Declared& declared) {
  if (node.is(index)) return mentions(editor, node["object"], declared);
  if (node.is(call)) return false;
  return declared.contains(editor.scopes.variable_of(node)) ||
         std::ranges::any_of(node.children,
                             [&](const Node* inner) { return mentions(editor, *inner, declared); });
}

// printf and scanf have to hear of the new type too.
void follow_in_formats(const Editor& editor, const Declared& declared, const Widening& widening,
                       Splices& splices) {
  for (const Node& node : editor.tree.nodes()) {
    const Node& format = node["arguments"].part(0);
    if (!node.is(call) || !is_one_of(callee(node).text, "printf scanf") || !format.is(string))
      continue;
    std::size_t operand = 0;
    for (std::size_t at = format.text.find('%'); at != std::string::npos;) {
      const std::size_t end = format.text.find_first_not_of("0123456789.-", at + 1);
      const bool is_plain_sign = format.text[end] == '%';
      if (!is_plain_sign && mentions(editor, node["arguments"].part(++operand), declared) &&
          contains("dif", format.text.substr(end, 1)))
        splices.push_back(
            {format.begin + end, format.begin + end + 1, std::string(widening.conversion)});
      at = format.text.find('%', end + 1);
    }
  }
}

// The words of `within` that name the narrow type, or read a value of it.
void widen_words(const Editor& editor, const Node& within, const Widening& widening,
                 Splices& splices) {
  const bool is_long = widening.to.starts_with("long");
  for (const Node* node : within.subtree()) {
    const Node& owner = node->parent();
    const bool is_part_of_type = owner.type == "sized_type_specifier";
    const bool is_mains = owner.is(function) && declared_name(owner).text == "main";
    if (!node->children.empty() || is_part_of_type || is_mains) continue;
    if (node->text == widening.from) splices.push_back(instead_of(*node, std::string(widening.to)));
    if (!editor.is_java || !is_long) continue;
    if (node->text == "Integer") splices.push_back(instead_of(*node, "Long"));
    if (is_one_of(node->text, "nextInt parseInt"))
      splices.push_back(instead_of(*node, replace_all(node->text, "Int", "Long")));
  }
}

void widen(Editor& editor, const Node& node, const Node& within, const Widening& widening,
           double more) {
  Splices splices;
  widen_words(editor, within, widening, splices);
  if (splices.empty()) return;
  Declared declared;
  for (const Variable& variable : editor.scopes.all()) {
    const bool is_its =
        within.holds(*variable.name) ||
        (&within == &node["type"] && node.is(parameter) && node.holds(*variable.name));
    if (is_its && variable.type == widening.from) declared.insert(&variable);
  }
  if (editor.is_native) follow_in_formats(editor, declared, widening, splices);
  const bool is_called_for = editor.clues.overflows && widening.to.starts_with("long");
  const bool keeps_kind = widening.from != "int" || widening.to != "double";
  editor.add(keeps_kind ? Kind::narrow_type : Kind::conversion,
             widening.cost + more - (is_called_for ? 2.4 : 0), node, std::move(splices));
}

void widen_declared(Editor& editor, const Node& node) {
  const Widening whole{"int", editor.is_java ? "long" : "long long", "lld", 3};
  const Widening precise{"float", "double", "lf", 3};
  if (!node.parent()) {
    if (editor.is_native) widen(editor, node, node, whole, 2);
    widen(editor, node, node, precise, 1.5);
  }
  if (node.is(function, parameter)) widen(editor, node, node["type"], whole, 1);
  if (!node.is(declaration)) return;
  const double more = node.field == "initializer" ? 0.8 : 0;
  for (const Widening& widening : {whole, precise, {"int", "double", "lf", 4.2}})
    widen(editor, node, node, widening, more);
}

void cast_value(Editor& editor, const Node& node) {
  const std::string_view sign = node["operator"].text;
  const auto cast_to = [&](Kind kind, double cost, const Node& value, const std::string& type) {
    editor.put(kind, cost, value,
               {"(" + type + ") " + editor.of(value).at_least(Phrase::prefixed), Phrase::prefixed});
  };
  const std::string wide = editor.is_java ? "long" : "long long";
  const Node& left = node["left"];
  if (node.is(arithmetic) && editor.is_number(node) && !left.is(arithmetic, cast)) {
    const double cost =
        (sign == "+" || sign == "-" ? 4.4 : 3.2) - (editor.clues.overflows ? 2.2 : 0);
    if (is_one_of(sign, "* << + -")) cast_to(Kind::narrow_type, cost, left, wide);
  }
  if (sign == "/" && node.is(arithmetic)) cast_to(Kind::rounding, 3, left, "double");
  if (node.is(call) && is_one_of(callee(node).text, "pow sqrt ceil floor round"))
    cast_to(Kind::conversion, 2.6, node, wide);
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
  if (editor.is_java && is_printed(node) && editor.is_number(node) && !node.is(integer)) {
    cast_to(Kind::conversion, 3.4, node, "long");
    cast_to(Kind::conversion, 3.8, node, "char");
  }
}

void enlarge_array(Editor& editor, const Node& size) {
  const double cost = editor.clues.leaves_bounds ? 0.4 : 3.8;
  const auto value = integer_of(size);
  const Phrase own = editor.of(size);
  if (value > 100'000'000) return;
  editor.replace(Kind::array_size, cost, size,
                 value ? std::to_string(*value + 1) : editor.join(own, "+", {"1"}).text);
  editor.replace(Kind::array_size, cost + 0.4, size,
                 value ? std::to_string(*value + 5) : editor.join(own, "+", {"5"}).text);
  for (const auto& [factor, more] : {std::pair{2, 0.8}, {10, 1.0}, {100, 1.6}}) {
    editor.replace(Kind::array_size, cost + more, size,
                   value ? std::to_string(*value * factor + (factor > 2 ? 1 : 0))
                         : editor.join(own, "*", {std::to_string(factor)}).text);
  }
}

void initialise(Editor& editor, const Node& node) {
  for (const Node* declared : node.children) {
    if (declared->field != "name") continue;
    const auto give = [&](double cost, const std::string& value) {
      editor.add(Kind::uninitialised, cost, node,
                 {syntax::insertion(declared->end, " = " + value)});
    };
    if (declared->type == "array_declarator" && integer_of((*declared)["size"])) give(2.4, "{0}");
    if (!declared->is(name) || !editor.scopes.sort_of(*declared).may_be_number()) continue;
    give(2.2, "0");
    give(3.2, "1");
  }
}

}  // namespace

void edit_types(Editor& editor, const Node& node) {
  if (editor.is_python) return;
  widen_declared(editor, node);
  cast_value(editor, node);
  // The grammar takes `vector<int> a(n);` for a function's declaration.
  const bool is_length =
      node.is(parameter) && !node["name"] && node.within(declaration).within(block);
  if (node.field == "size" || node.parent().type == "dimensions_expr" || is_length)
    enlarge_array(editor, node);
  if (editor.is_native && node.is(declaration) && node.within(function)) initialise(editor, node);
}

}  // namespace puri::edits
