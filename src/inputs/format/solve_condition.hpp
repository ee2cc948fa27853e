#pragma once

#include <functional>

#include "inputs/format/scope.hpp"

// Ways to meet a condition that chance would seldom meet.
namespace puri::formats {

struct Demand {
  /// Makes the number the item's value, and says whether its conditions then hold.
  std::function<bool(std::int64_t)> tries;
  /// The item's conditions, of which equations can be solved.
  const std::vector<Condition>& conditions;
  Range bounds;
};

/// Tries numbers until one is accepted. With `stays_close`, it is about the nearest to `wanted`.
bool find_number(Scope& scope, const Demand& demand, std::int64_t wanted, bool stays_close,
                 std::uint64_t luck);

/// What a condition such as `s = t[i]` says that the item's word is.
std::optional<std::string> word_in_equation(Scope& scope, const Item& item);

/// The values that a condition such as `sum(A) <= 100` or `count("S") = 1` allows its total.
struct Total {
  const Expr* expr;
  Range allowed;
};

/// Those of the item's conditions that bound a total of this kind by something that is known.
std::vector<Total> totals_of(Scope& scope, const Item& item, Expr::Op op);

/// Changes cells until each count is allowed. `symbols` are the values that a cell may have: the
/// characters of a word, or else numbers.
void adjust_counts(Scope& scope, const Item& item, Value& value,
                   const std::vector<std::int64_t>& symbols, std::uint64_t luck);

}  // namespace puri::formats
