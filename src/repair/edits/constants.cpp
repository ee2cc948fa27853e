#include <algorithm>
#include <cmath>

#include "repair/edits/editor.hpp"

namespace puri::edits {
namespace {

// The value of `10**9 + 7`, `1 << 30` or `(int) 1e9`, near enough to tell how large it is.
std::optional<double> constant_value(const Editor& editor, const Node& expression) {
  const Node& node = expression.bare();
  const std::string_view sign = node["operator"].text;
  if (node.is(integer, real)) {
    std::string digits = node.str();
    std::erase_if(digits, [](char c) { return c == '_' || c == '\''; });
    return std::strtod(digits.c_str(), nullptr);
  }
  if (is_one_of(node.text, editor.idioms.largest_int)) return 2147483647;
  if (is_one_of(node.text, editor.idioms.smallest_int)) return -2147483648.0;
  if (node.is(cast) || (node.is(unary) && sign == "-")) {
    const auto value = constant_value(editor, node["value"]);
    return value && node.is(unary) ? std::optional(-*value) : value;
  }
  if (node.is(call) && callee(node).text == "int")
    return constant_value(editor, node["arguments"].part(0));
  if (!node.is(arithmetic) || !is_one_of(sign, "+ - * ** <<")) return std::nullopt;
  const auto right = constant_value(editor, node["right"]);
  const auto left = right ? constant_value(editor, node["left"]) : right;
  if (!left) return std::nullopt;
  if (sign == "**") return std::pow(*left, *right);
  if (sign == "<<") return *left * std::exp2(*right);
  return sign == "*" ? *left * *right : sign == "+" ? *left + *right : *left - *right;
}

bool is_whole_constant(const Editor& editor, const Node& node) {
  const Node& outer = node.parent().is(arguments) ? node.parent().parent() : node.parent();
  return !node.is(brackets) && constant_value(editor, node) && !constant_value(editor, outer);
}

// What the first wrong number of the output lacks.
std::optional<std::int64_t> shortfall(const Clues& clues) {
  std::string_view expected = clues.expected;
  std::string_view actual = clues.actual;
  for (;;) {
    const std::string right(take_word(expected));
    const std::string given(take_word(actual));
    if (right.empty() || given.empty()) return std::nullopt;
    if (right == given) continue;
    const double gap = std::strtod(right.c_str(), nullptr) - std::strtod(given.c_str(), nullptr);
    return std::abs(gap) > 2 && std::abs(gap) < 1e9 ? std::optional(std::llround(gap))
                                                    : std::nullopt;
  }
}

// The 10 or the 9 of `10**9`. Such a number is no count, so it is never off by one.
bool spells_a_power(const Editor& editor, const Node& node) {
  return is_one_of(node.parent()["operator"].text, "** <<") &&
         constant_value(editor, node.parent());
}

void nudge(Editor& editor, const Node& node, std::int64_t value) {
  const auto suffix = node.text.substr(node.text.find_last_not_of("lLuU") + 1);
  const auto set = [&](Kind kind, double cost, std::int64_t to) {
    editor.put(
        kind, cost, node,
        {std::to_string(to) + std::string(suffix), to < 0 ? Phrase::prefixed : Phrase::tightest});
  };
  // One of a long table is less likely than a number that stands alone.
  const double crowd = node.parent().is(list) && node.parent().part(4) ? 0.8 : 0;
  for (const int way : {1, -1}) {
    if (!spells_a_power(editor, node))
      set(Kind::off_by_one, 1.7 + crowd, value + way);
    else if (node.field == "right")
      set(way > 0 ? Kind::too_small : Kind::constant, 1.7, value + way);
    set(Kind::constant, 3 + crowd, value + 2 * way);
    set(Kind::constant, 4.2 + crowd, value + 3 * way);
  }
  for (const int plain : {0, 1, -1}) set(Kind::constant, 3.2 + crowd, plain);
  set(Kind::sign, 3.6 + crowd, -value);
  if (const auto gap = shortfall(editor.clues)) set(Kind::constant, 4.4 + crowd, value + *gap);
  if (value >= 5 && value < 1000) {
    set(Kind::too_small, 3.8, 2 * value);
    set(Kind::too_small, 4, 10 * value);
  }
  if (value >= 10 && value % 10 == 0) set(Kind::constant, 3.4, value / 10);
  if (value == 'a' || value == 'A') set(Kind::constant, 3, value ^ ('a' ^ 'A'));
  for (const std::int64_t modulus : {998'244'353, 1'000'000'007, 1'000'000'009, 10'007}) {
    if (value % 2 == 1 && value > modulus / 200 && value / 200 < modulus)
      set(Kind::constant, 2.2, modulus);
  }
  constexpr std::size_t most_borrowed = 8;
  for (std::size_t i = 0; i < std::min(most_borrowed, editor.numbers.size()); ++i)
    editor.replace(Kind::constant, 4.6 + crowd, node, editor.numbers[i]);
}

// A bound or a size that is wrong once is wrong wherever it was typed. The edits are made at its
// first place in a function.
void nudge_everywhere(Editor& editor, const Node& node, std::int64_t value) {
  constexpr std::int64_t least_particular = 3;
  const Node& owner = node.within(function) ? node.within(function) : editor.tree.root();
  std::vector<const Node*> places;
  std::vector<const Node*> of_its_kind;
  for (const Node* inner :
       std::abs(value) >= least_particular ? owner.subtree() : std::vector<const Node*>()) {
    if (inner->text != node.text || !inner->is(integer) || inner->field == "size") continue;
    places.push_back(inner);
    if (inner->parent().role == node.parent().role) of_its_kind.push_back(inner);
  }
  for (const auto& group : {of_its_kind, places}) {
    if (group.size() < 2 || group.front() != &node) continue;
    for (const int way : {1, -1}) {
      Splices splices;
      for (const Node* place : group)
        splices.push_back(instead_of(*place, std::to_string(value + way)));
      editor.add(Kind::same_everywhere, 2.4, node, std::move(splices));
    }
  }
}

void enlarge(Editor& editor, const Node& node, double value) {
  const Phrase own = editor.of(node);
  const std::string minus = value < 0 ? "-" : "";
  if (std::abs(value) >= 1000) {
    if (!integer_of(node))
      editor.put(Kind::too_small, 1.9, node, editor.join(own, value < 0 ? "-" : "+", {"1"}));
    const auto plain = std::abs(value) < 1e8 ? integer_of(node) : std::nullopt;
    for (const auto& [factor, cost] : {std::pair{2, 2.2}, {10, 2.4}, {100, 3.2}}) {
      editor.put(Kind::too_small, cost, node,
                 plain ? Phrase{std::to_string(*plain * factor), Phrase::prefixed}
                       : editor.join(own, "*", {std::to_string(factor)}));
    }
  }
  // A best value so far, which starts too low or too high.
  const bool is_start = node.parent().is(assignment, declarator, list) && node.field != "size";
  if (!is_start && std::abs(value) < 1000) return;
  const double cost = std::abs(value) >= 100 ? 2.6 : 4;
  for (const std::string& text : words_of(editor.idioms.huge_numbers)) {
    editor.put(Kind::too_small, cost, node, {minus + text, Phrase::prefixed});
    if (value == 0) editor.put(Kind::too_small, cost - 0.4, node, {"-" + text, Phrase::prefixed});
  }
}

}  // namespace

void edit_constants(Editor& editor, const Node& node) {
  if (node.is(boolean)) {
    const bool is_true = node.type == "true";
    editor.replace(Kind::constant, 2.8, node,
                   std::string(is_true ? editor.idioms.falsehood : editor.idioms.truth));
  }
  if (node.field == "size") return;  // the language's own slips have those
  if (const auto value = integer_of(node); value && !integer_of(node.parent())) {
    nudge(editor, node, *value);
    nudge_everywhere(editor, node, *value);
  }
  if (node.is(real)) {
    for (const std::string& number : editor.numbers)
      editor.replace(Kind::constant, 5, node, number);
  }
  if (is_whole_constant(editor, node)) enlarge(editor, node, *constant_value(editor, node));
}

}  // namespace puri::edits
