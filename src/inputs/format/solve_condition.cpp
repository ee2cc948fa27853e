#include "inputs/format/solve_condition.hpp"

#include <numeric>

namespace puri::formats {
namespace {

using inputs::mix;

// The last number on the way from `good` to `bad` that passes.
std::int64_t last_passing(std::int64_t good, std::int64_t bad,
                          const std::function<bool(std::int64_t)>& passes) {
  for (std::int64_t middle = std::midpoint(good, bad); middle != good;
       middle = std::midpoint(good, bad)) {
    if (passes(middle)) {
      good = middle;
    } else {
      bad = middle;
    }
  }
  return good;
}

std::optional<std::int64_t> neighbour(const Demand& demand, std::int64_t centre,
                                      std::uint64_t furthest) {
  const Range bounds = demand.bounds;
  for (std::uint64_t step = 1; step <= std::min(furthest, bounds.width()); ++step) {
    const auto by = static_cast<std::int64_t>(step);
    if (step <= Range{bounds.low, centre}.width() && demand.tries(centre - by)) return centre - by;
    if (step <= Range{centre, bounds.high}.width() && demand.tries(centre + by)) return centre + by;
  }
  return std::nullopt;
}

// An equation whose two sides cross once within the bounds is solved by halving.
std::optional<std::int64_t> root(Scope& scope, const Demand& demand, const Expr& test) {
  if (test.op == Expr::Op::either || test.op == Expr::Op::both) {
    const auto first = root(scope, demand, test.parts[0]);
    return first ? first : root(scope, demand, test.parts[1]);
  }
  if (test.op < Expr::Op::less || test.op > Expr::Op::equal || test.parts[0].is_word)
    return std::nullopt;
  const auto is_below = [&](std::int64_t number) {
    demand.tries(number);
    return scope.number(test.parts[0]) < scope.number(test.parts[1]);
  };
  const bool starts_below = is_below(demand.bounds.low);
  if (starts_below == is_below(demand.bounds.high)) return std::nullopt;
  const std::int64_t edge =
      last_passing(demand.bounds.low, demand.bounds.high,
                   [&](std::int64_t number) { return is_below(number) == starts_below; });
  return demand.tries(edge) ? edge : neighbour(demand, edge, 2);
}

std::optional<std::int64_t> any_accepted(Scope& scope, const Demand& demand, std::int64_t wanted,
                                         std::uint64_t luck) {
  const Range bounds = demand.bounds;
  for (std::uint64_t turn = 0; turn < std::min<std::uint64_t>(16, bounds.size()); ++turn) {
    if (demand.tries(bounds.at(mix(luck, turn)))) return bounds.at(mix(luck, turn));
  }
  for (const Condition& condition : demand.conditions) {
    if (const auto found = root(scope, demand, condition.test)) return found;
  }
  for (const std::int64_t end : {bounds.low, bounds.high}) {
    if (demand.tries(end)) return end;
  }
  return neighbour(demand, wanted, 120);
}

// A number, or a character of a word.
struct Cell {
  Value* value;
  std::optional<std::size_t> letter;

  [[nodiscard]] std::int64_t get() const { return letter ? value->word[*letter] : value->number; }
  void set(std::int64_t symbol) const {
    if (letter) {
      value->word[*letter] = static_cast<char>(symbol);
    } else {
      *value = value->word.empty() ? Value{symbol} : chosen(std::to_string(symbol));
    }
  }
};

void add_cells(Value& value, bool of_letters, std::vector<Cell>& cells) {
  for (Value& inner : value.items) add_cells(inner, of_letters, cells);
  for (std::size_t i = 0; of_letters && i < value.word.size(); ++i) cells.push_back({&value, i});
  if (!of_letters && value.items.empty()) cells.push_back({&value, std::nullopt});
}

}  // namespace

bool find_number(Scope& scope, const Demand& demand, std::int64_t wanted, bool stays_close,
                 std::uint64_t luck) {
  if (demand.tries(wanted) || (stays_close && neighbour(demand, wanted, 100))) return true;
  const auto found = any_accepted(scope, demand, wanted, luck);
  return found && (!stays_close || demand.tries(last_passing(*found, wanted, demand.tries)));
}

std::optional<std::string> word_in_equation(Scope& scope, const Item& item) {
  for (const auto& [test, text] : item.each) {
    for (std::size_t side = 0; side < 2 && test.op == Expr::Op::equal; ++side) {
      const auto other =
          test.parts[side].is_name_of(item.slot) ? scope.word(test.parts[1 - side]) : std::nullopt;
      if (other) return std::string(*other);
    }
  }
  return std::nullopt;
}

std::vector<Total> totals_of(Scope& scope, const Item& item, Expr::Op op) {
  const auto is_total = [&](const Expr& expr) { return expr.op == op && expr.slot == item.slot; };
  std::vector<Total> totals;
  for (const auto& [test, text] : item.whole) {
    if (test.op < Expr::Op::less || test.op > Expr::Op::equal) continue;
    const bool is_left = is_total(test.parts[0]);
    const Expr& total = test.parts[is_left ? 0 : 1];
    const Expr& other = test.parts[is_left ? 1 : 0];
    const auto bound = is_total(total) && total.decimals == 0 && !other.has(is_total)
                           ? scope.integer(other)
                           : std::nullopt;
    if (!bound || *bound == INT64_MIN || *bound == INT64_MAX) continue;
    const std::int64_t gap = test.op == Expr::Op::less ? 1 : 0;
    totals.push_back({&total, test.op == Expr::Op::equal ? Range{*bound, *bound}
                              : is_left                  ? Range{INT64_MIN, *bound - gap}
                                                         : Range{*bound + gap, INT64_MAX}});
  }
  return totals;
}

void adjust_counts(Scope& scope, const Item& item, Value& value,
                   const std::vector<std::int64_t>& symbols, std::uint64_t luck) {
  std::map<std::int64_t, Range> allowed;
  bool of_letters = false;
  for (const auto& [count, range] : totals_of(scope, item, Expr::Op::count)) {
    const Expr& counted = count->parts[0];
    of_letters = counted.is_word;
    const auto symbol = counted.word.size() == 1 ? counted.word[0] : scope.integer(counted);
    if (!symbol) continue;
    Range& known = allowed.try_emplace(*symbol, Range{0, INT64_MAX}).first->second;
    known = {std::max(known.low, range.low), std::min(known.high, range.high)};
  }
  if (allowed.empty()) return;
  std::vector<Cell> cells;
  add_cells(value, of_letters, cells);
  scope.steps += std::ssize(cells);

  std::map<std::int64_t, std::int64_t> counts;
  for (const Cell& cell : cells) ++counts[cell.get()];
  const auto is_met = [&](const auto& rule) {
    const auto& [symbol, range] = rule;
    return range.low <= counts[symbol] && counts[symbol] <= range.high;
  };
  if (std::ranges::all_of(allowed, is_met)) return;
  for (std::size_t i = 1; i < cells.size(); ++i) std::swap(cells[i], cells[mix(luck, i) % (i + 1)]);
  const auto limits = [&](std::int64_t symbol) {
    return allowed.contains(symbol) ? allowed.at(symbol) : Range{0, INT64_MAX};
  };
  const auto change = [&](const Cell& cell, std::int64_t symbol) {
    --counts[cell.get()];
    ++counts[symbol];
    cell.set(symbol);
  };
  for (std::size_t i = 0; i < cells.size() && !symbols.empty(); ++i) {
    if (counts[cells[i].get()] <= limits(cells[i].get()).high) continue;
    for (std::size_t turn = 0; turn < symbols.size(); ++turn) {
      const std::int64_t other = symbols[(mix(~luck, i) / 2 + turn) % symbols.size()];
      if (counts[other] >= limits(other).high) continue;
      change(cells[i], other);
      break;
    }
  }
  for (const auto& [symbol, range] : allowed) {
    for (std::size_t i = 0; i < cells.size() && counts[symbol] < range.low; ++i) {
      if (counts[cells[i].get()] > limits(cells[i].get()).low) change(cells[i], symbol);
    }
  }
}

}  // namespace puri::formats
