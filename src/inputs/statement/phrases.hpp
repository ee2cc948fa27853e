#pragma once

#include "inputs/statement/tokens.hpp"

// Cuts a sentence into its clauses, by its punctuation and its endings alone.
namespace puri::statements {

struct Clause {
  Tokens tokens;
  /// If it stood in brackets, the words of its clause before those.
  std::optional<Tokens> before;
};

/// What stands in brackets is a clause of its own, unless it is part of a formula.
std::vector<Clause> clauses_of(Span sentence);

/// The runs between the tokens that have one of those senses.
std::vector<Span> split_at(Span tokens, auto... senses) {
  std::vector<Span> runs;
  for (auto start = tokens.begin();; ++start) {
    const auto end =
        std::find_if(start, tokens.end(), [&](const Token& token) { return token.is(senses...); });
    runs.emplace_back(start, end);
    if (end == tokens.end()) return runs;
    start = end;
  }
}

}  // namespace puri::statements
