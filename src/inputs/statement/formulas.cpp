#include "inputs/statement/predicates.hpp"

namespace puri::statements {
namespace {

using enum Sense;

std::optional<Formula> operand_in(const Outline& outline, const Names& names, Span tokens) {
  if (tokens.empty()) return "";
  if (tokens[0].is(number)) {
    if (!has(tokens.subspan(1), number, name)) return tokens[0].text;
    // As in 2N.
    const auto factor =
        tokens[1].is(name) ? operand_in(outline, names, tokens.subspan(1)) : std::nullopt;
    return factor ? std::optional(tokens[0].text + "*" + *factor) : std::nullopt;
  }
  if (has(tokens, number)) return std::nullopt;
  const auto meanings =
      as_numbers(outline, meaning_of_phrase(outline, names, tokens, std::nullopt));
  if (meanings.size() != 1) return std::nullopt;
  const std::vector<Id> ids = ids_in(meanings[0]);
  const bool is_plain = ids.size() == 1 && meanings[0] == formula_of(ids[0]);
  if (has(tokens, total) && is_plain && !outline.is_lone(ids[0])) return "sum(" + meanings[0] + ")";
  return is_plain || ids.empty() ? meanings[0] : "(" + meanings[0] + ")";
}

}  // namespace

std::optional<Formula> formula_in(const Outline& outline, const Names& names, Span tokens) {
  Formula formula;
  for (auto start = tokens.begin();;) {
    const auto sign = std::find_if(start, tokens.end(), [](const Token& token) {
      return token.is(arithmetic, opening, closing, comma);
    });
    const auto operand = operand_in(outline, names, {start, sign});
    if (!operand) return std::nullopt;
    formula += *operand;
    if (sign == tokens.end()) return formula.empty() ? std::nullopt : std::optional(formula);
    // As in N(N-1).
    if (sign->is(opening) && !operand->empty()) formula += "*";
    formula += sign->is(opening)   ? "("
               : sign->is(closing) ? ")"
               : sign->is(comma)   ? ","
                                   : sign->text;
    start = sign + 1;
  }
}

std::vector<Formula> as_numbers(const Outline& outline, const std::vector<Formula>& meanings) {
  std::vector<Formula> numbers;
  for (const Formula& meaning : meanings) {
    const std::vector<Id> ids = ids_in(meaning);
    if (ids.size() != 1 || meaning != formula_of(ids[0])) {
      numbers.push_back(meaning);
      continue;
    }
    for (const Id leaf : outline.leaves_of(ids[0])) {
      const Thing& thing = outline.things[leaf];
      if (thing.kind == Thing::Kind::integer || thing.kind == Thing::Kind::real)
        numbers.push_back(formula_of(leaf));
      if (thing.kind == Thing::Kind::text && leaf == ids[0]) numbers.push_back(*thing.breadth);
    }
  }
  return numbers;
}

Facts facts_of_chain(const std::vector<std::vector<Formula>>& sides, const Words& signs) {
  Facts facts;
  const auto relate = [&](std::size_t low, std::size_t high, const auto& make) {
    for (const Formula& left : sides[low]) {
      for (const Formula& right : sides[high]) {
        if (left != right) facts.push_back(make(left, right));
      }
    }
  };
  for (std::size_t first = 0; first < signs.size(); ++first) {
    if (signs[first] == "!=") {
      relate(first, first + 1, [](const Formula& left, const Formula& right) {
        return Fact{Fact::Kind::condition, left + " != " + right};
      });
    }
    for (const char way : {'<', '>'}) {
      int gap = 0;
      for (std::size_t last = first;
           last < signs.size() && (signs[last] == "=" || signs[last][0] == way); ++last) {
        if (signs[last] == "<" || signs[last] == ">") ++gap;
        relate(way == '<' ? first : last + 1, way == '<' ? last + 1 : first,
               [&](const Formula& left, const Formula& right) {
                 return Fact{Fact::Kind::at_most, left, right, gap};
               });
      }
    }
  }
  return facts;
}

}  // namespace puri::statements
