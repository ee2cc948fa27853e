#include "inputs/statement/phrases.hpp"

namespace puri::statements {
namespace {

using enum Sense;

std::size_t closing_of(Span tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    depth += tokens[i].is(opening) ? 1 : tokens[i].is(closing) ? -1 : 0;
    if (depth == 0) return i;
  }
  return tokens.size();
}

// The comma of `1 ≤ a, b ≤ 9` is within a chain, and that of `1 ≤ a ≤ 9, 1 ≤ b` ends one.
bool comma_ends_chain(Span so_far, Span rest) {
  const auto comparisons = std::ranges::count(so_far, comparison, &Token::sense);
  if (comparisons == 0) return false;
  const auto first = std::ranges::find(so_far, comparison, &Token::sense);
  const bool starts_with_bound = first != so_far.begin() && (first - 1)->is(number);
  return comparisons > 1 || !starts_with_bound || so_far.back().is(number) ||
         !has(rest, comparison);
}

// A new subject follows, as in "a is 1 or more, and b is …".
bool starts_new_clause(Span so_far, Span rest) {
  const auto verb =
      std::ranges::find_if(rest, [](const Token& token) { return token.is(topic, consists); });
  const Span subject(rest.begin(), verb);
  return has(so_far, topic, consists) && verb != rest.end() && verb->is(topic) &&
         !has(subject, number, comma, quoted, lower_case, upper_case, digits);
}

}  // namespace

std::vector<Clause> clauses_of(Span sentence) {
  std::vector<Clause> clauses;
  std::vector<Clause> asides;
  Tokens current;
  const auto finish = [&] {
    if (!current.empty()) clauses.push_back({std::exchange(current, {})});
    std::ranges::move(std::exchange(asides, {}), std::back_inserter(clauses));
  };
  int depth = 0;
  for (std::size_t i = 0; i < sentence.size(); ++i) {
    const Token& token = sentence[i];
    const Span rest = sentence.subspan(i + 1);
    // As in `M ≤ N(N-1)/2`.
    const bool is_factor = has(current, comparison) && current.back().is(name) && rest.size() > 1 &&
                           rest[0].is(name) && rest[1].is(arithmetic);
    const bool is_in_formula =
        depth > 0 || is_factor || (!current.empty() && current.back().is(arithmetic, comparison));
    if (token.is(opening) && !is_in_formula) {
      const std::size_t close = closing_of(sentence, i);
      const Span inside = sentence.subspan(i + 1, close - i - 1);
      // As in "the number of tasks (the length of speeds) is …".
      if (has(inside, name) && has(inside, length) && !has(inside, number, comparison) &&
          !has(current, name, topic)) {
        current.assign(inside.begin(), inside.end());
      } else {
        for (Clause& inner : clauses_of(inside))
          asides.push_back({std::move(inner.tokens), inner.before.value_or(current)});
      }
      i = close;
      continue;
    }
    depth = std::max(0, depth + (token.is(opening) ? 1 : token.is(closing) ? -1 : 0));
    const bool is_joint = depth == 0 && token.is(comma, conjunction);
    // Some words only look like the end of a clause.
    const bool has_begun =
        std::ranges::any_of(current, [](const Token& one) { return !one.is(prose, things); });
    if (token.is(pause) && !has_begun) continue;
    if (token.is(pause) ||
        (is_joint && (comma_ends_chain(current, rest) || starts_new_clause(current, rest)))) {
      finish();
    } else if (!current.empty() || !token.is(comma, conjunction)) {
      current.push_back(token);
    }
  }
  finish();
  return clauses;
}

}  // namespace puri::statements
