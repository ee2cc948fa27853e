#include "repair/synthesis/terms.hpp"

#include <algorithm>
#include <set>

namespace puri::synthesis {

std::optional<std::int64_t> result_of(Operation operation, std::int64_t left, std::int64_t right) {
  // With room for the sum of many.
  constexpr std::int64_t largest = 1'000'000'000'000'000;
  if (std::abs(left) > largest || std::abs(right) > largest) return std::nullopt;
  const bool can_divide = left >= 0 && right > 0;
  switch (operation) {
    case Operation::add:
      return left + right;
    case Operation::subtract:
      return left - right;
    case Operation::multiply:
      return right == 0 || std::abs(left) <= largest / std::abs(right) ? std::optional(left * right)
                                                                       : std::nullopt;
    case Operation::divide:
      return can_divide ? std::optional(left / right) : std::nullopt;
    case Operation::divide_up:
      return can_divide ? std::optional((left + right - 1) / right) : std::nullopt;
    case Operation::remainder:
      return can_divide ? std::optional(left % right) : std::nullopt;
    case Operation::least:
      return std::min(left, right);
    case Operation::greatest:
      return std::max(left, right);
    case Operation::distance:
      return std::abs(left - right);
  }
  return std::nullopt;
}

syntax::Phrase phrase_for(const edits::Editor& editor, Operation operation, const Term& left,
                          const Term& right) {
  const std::string both = left.phrase.text + ", " + right.phrase.text;
  switch (operation) {
    case Operation::add:
      return editor.join(left.phrase, "+", right.phrase);
    case Operation::subtract:
      if (left.phrase.text == "0")
        return {"-" + right.phrase.at_least(syntax::Phrase::prefixed + 1),
                syntax::Phrase::prefixed};
      return editor.join(left.phrase, "-", right.phrase);
    case Operation::multiply:
      return editor.join(left.phrase, "*", right.phrase);
    case Operation::divide:
      return editor.quotient(left.phrase, right.phrase);
    case Operation::divide_up:
      return editor.quotient(editor.join(editor.join(left.phrase, "+", right.phrase), "-", {"1"}),
                             right.phrase);
    case Operation::remainder:
      return editor.join(left.phrase, "%", right.phrase);
    case Operation::least:
      return editor.math("min", both);
    case Operation::greatest:
      return editor.math("max", both);
    case Operation::distance:
      return editor.math("abs", editor.join(left.phrase, "-", right.phrase).text);
  }
  return {};
}

std::vector<Term> with_pairs(const edits::Editor& editor, const std::vector<Term>& leaves) {
  std::vector<Term> terms;
  std::set<Column> seen;
  for (const Term& leaf : leaves) {
    if (seen.insert(leaf.values).second) terms.push_back(leaf);
  }
  const std::vector<Term> different = terms;
  for (const Operation operation : operations) {
    for (const Term& left : different) {
      for (const Term& right : different) {
        if (left.is_constant && right.is_constant) continue;
        Column values;
        for (std::size_t row = 0; row < left.values.size() && values.size() == row; ++row) {
          if (const auto value = result_of(operation, left.values[row], right.values[row]))
            values.push_back(*value);
        }
        if (values.size() == left.values.size() && seen.insert(values).second)
          terms.push_back({phrase_for(editor, operation, left, right), std::move(values), 2});
      }
    }
  }
  return terms;
}

}  // namespace puri::synthesis
