#include "inputs/format/scope.hpp"

#include <cmath>
#include <utility>

namespace puri::formats {
namespace {

Number power_of_ten(int exponent) {
  Number power = 1;
  for (int i = 0; i < exponent; ++i) power *= 10;
  return power;
}

// Multiplying is exact, where pow may be one off.
Number raised(Number base, Number exponent) {
  if (exponent < 0 || exponent > 64 || exponent != std::floor(exponent))
    return std::pow(base, exponent);
  Number power = 1;
  for (int i = 0; i < static_cast<int>(exponent); ++i) power *= base;
  return power;
}

Number arithmetic(const Expr& expr, Number a, Number b) {
  using enum Expr::Op;
  switch (expr.op) {
    case least:
      return std::min(a, b);
    case most:
      return std::max(a, b);
    case add:
      return a + b;
    case subtract:
      return a - b;
    case multiply:
      return a * b;
    case divide:
      return expr.decimals > 0 ? a / b : std::floor(a / b);
    case remainder:
      return a - b * std::floor(a / b);
    case power:
      return raised(a, b);
    case less:
      return a < b ? 1 : 0;
    case at_most:
      return a <= b ? 1 : 0;
    case equal:
      return a == b ? 1 : 0;
    default:
      return a != b ? 1 : 0;
  }
}

// A character counts wherever it stands in a word.
std::int64_t occurrences(const Value& value, const Value& wanted, std::int64_t& steps) {
  steps += 1 + std::ssize(value.word) / 16;
  std::int64_t count = 0;
  for (const Value& inner : value.items) count += occurrences(inner, wanted, steps);
  if (!value.items.empty()) return count;
  if (wanted.word.size() == 1) return std::ranges::count(value.word, wanted.word[0]);
  if (!wanted.word.empty()) return value.word == wanted.word ? 1 : 0;
  return value.number == wanted.number ? 1 : 0;
}

// Where each piece can end, given where it can start.
bool fits_form(const inputs::Form& form, std::string_view text) {
  std::vector<bool> starts(text.size() + 1);
  starts[0] = true;
  for (const inputs::Piece& piece : form) {
    std::vector<bool> ends(text.size() + 1);
    std::size_t run_end = 0;
    std::size_t marked = 0;
    for (std::size_t start = 0; start <= text.size(); ++start) {
      if (!starts[start]) continue;
      if (run_end <= start)
        run_end = std::min(text.find_first_not_of(piece.characters, start), text.size());
      marked = std::max(marked, start + piece.least);
      for (; marked <= std::min(run_end, start + piece.most); ++marked) ends[marked] = true;
    }
    starts = std::move(ends);
  }
  return starts.back();
}

}  // namespace

void Scope::bind(const Item& item, const Value& whole) {
  Binding& binding = bindings_[item.slot];
  binding.whole = &whole;
  binding.element = item.is_list() ? nullptr : &whole;
  binding.sums.clear();
  binding.places.clear();
}

std::size_t Scope::size_of(const Source& source) const {
  const Value* list = bindings_[source.list].whole;
  return list != nullptr ? list->items.size() : 0;
}

const Value& Scope::item_of(const Source& source, std::size_t index) const {
  const Value& element = bindings_[source.list].whole->items[index];
  return source.field ? element.items[*source.field] : element;
}

std::optional<std::size_t> Scope::place_in(const Source& source, const Value& value) {
  auto& places = bindings_[source.list].places[source.field];
  if (places.empty()) {
    for (std::size_t i = 0; i < size_of(source); ++i) places.emplace(&item_of(source, i), i);
  }
  const auto found = places.find(&value);
  return found != places.end() ? std::optional(found->second) : std::nullopt;
}

const Value* Scope::value_of(const Expr& expr) {
  if (expr.op == Expr::Op::name) return bindings_[expr.slot].element;
  const Value* value = bindings_[expr.slot].whole;
  for (const Expr& part : expr.parts) {
    const auto index = integer(part);
    if (value == nullptr || !index || *index < 1 || *index > std::ssize(value->items))
      return nullptr;
    value = &value->items[*index - 1];
  }
  return value;
}

std::optional<std::string_view> Scope::word(const Expr& expr) {
  if (expr.op == Expr::Op::word) return expr.word;
  const Value* value = value_of(expr);
  if (value == nullptr) return std::nullopt;
  return value->word;
}

std::optional<Number> Scope::sum(const Expr& expr) {
  Binding& list = bindings_[expr.slot];
  const Expr& term = expr.parts[0];
  const bool is_plain = term.op == Expr::Op::name;
  if (list.whole == nullptr) return std::nullopt;
  if (is_plain && list.sums.contains(term.slot)) return list.sums.at(term.slot);
  const Value* const in_hand = list.element;
  Number total = 0;
  each_element(*list.whole, static_cast<std::size_t>(expr.number), [&](const Value& element) {
    list.element = &element;
    for (std::size_t i = 0; i < std::min(expr.fields.size(), element.items.size()); ++i)
      bindings_[expr.fields[i]].element = &element.items[i];
    total += number(term).value_or(0);
  });
  list.element = in_hand;
  if (is_plain) list.sums[term.slot] = total;
  return total;
}

std::optional<Number> Scope::count(const Expr& expr) {
  const Expr& part = expr.parts[0];
  const Value* whole = bindings_[expr.slot].whole;
  const auto wanted_word = part.is_word ? word(part) : "";
  const auto wanted_number = part.is_word ? 0 : integer(part);
  if (whole == nullptr || !wanted_word || !wanted_number) return std::nullopt;
  return occurrences(*whole, {*wanted_number, std::string(*wanted_word)}, steps);
}

std::optional<Number> Scope::of_two(const Expr& expr) {
  if (expr.parts[0].is_word) {
    const auto a = word(expr.parts[0]);
    const auto b = word(expr.parts[1]);
    if (!a || !b) return std::nullopt;
    return arithmetic(expr, a->compare(*b), 0);
  }
  const auto a = number(expr.parts[0]);
  const auto b = number(expr.parts[1]);
  if (expr.op == Expr::Op::both || expr.op == Expr::Op::either) {
    const Number decisive = expr.op == Expr::Op::both ? 0 : 1;
    if (a == decisive || b == decisive) return decisive;
    return a ? b : a;
  }
  if (!a || !b) return std::nullopt;
  const Number result = arithmetic(expr, *a, *b);
  return std::isnan(result) ? std::nullopt : std::optional(result);
}

std::optional<Number> Scope::number(const Expr& expr) {
  ++steps;
  switch (expr.op) {
    case Op::constant:
      return expr.number;
    case Op::word:
      return std::nullopt;
    case Op::name:
    case Op::element: {
      const Value* value = value_of(expr);
      if (value == nullptr) return std::nullopt;
      return value->number / power_of_ten(expr.decimals);
    }
    case Op::row:
    case Op::column: {
      const std::int64_t index = expr.op == Op::row ? row : column;
      return index > 0 ? std::optional<Number>(index) : std::nullopt;
    }
    case Op::sum:
      return sum(expr);
    case Op::count:
      return count(expr);
    case Op::length: {
      const auto text = word(expr.parts[0]);
      return text ? std::optional<Number>(text->size()) : std::nullopt;
    }
    case Op::absolute:
    case Op::opposite: {
      const auto inner = number(expr.parts[0]);
      if (!inner) return std::nullopt;
      return expr.op == Op::absolute ? std::abs(*inner) : *inner == 0 ? 1 : 0;
    }
    default:
      return of_two(expr);
  }
}

std::optional<std::int64_t> Scope::integer(const Expr& expr) {
  const auto value = number(expr);
  return value ? units_of(*value, 0) : std::nullopt;
}

const Condition* Scope::first_broken(const std::vector<Condition>& conditions) {
  for (const Condition& condition : conditions) {
    if (number(condition.test) == 0) return &condition;
  }
  return nullptr;
}

std::optional<Range> Scope::bounds(const Item& item) {
  const auto end_at = [&](const Expr& bound) -> std::optional<std::int64_t> {
    const auto value = number(bound);
    if (!value) return std::nullopt;
    return units_of(*value, item.decimals).value_or(*value < 0 ? INT64_MIN : INT64_MAX);
  };
  const auto low = item.fixed_low ? item.fixed_low : end_at(item.low);
  const auto high = item.fixed_high ? item.fixed_high : end_at(item.high);
  if (!low || !high) return std::nullopt;
  return Range{*low, *high};
}

std::optional<Range> Scope::lengths(const Count& count) {
  const auto least = integer(count.least);
  const auto most = count.most ? integer(*count.most) : least;
  if (!least || !most || *most < std::max<std::int64_t>(*least, 0)) return std::nullopt;
  return Range{std::max<std::int64_t>(*least, 0), *most};
}

const inputs::Pattern* Scope::pattern(const Item& item) {
  std::string text;
  std::int64_t last = 0;
  for (const PatternPiece& piece : item.pattern) {
    text += piece.text;
    if (!piece.length) continue;
    const auto length = integer(*piece.length);
    if (!length || *length < (piece.text == "," ? last : 0)) return nullptr;
    last = *length;
    text += std::to_string(last);
  }
  Binding& binding = bindings_[item.slot];
  if (binding.pattern_text != text) {
    binding.pattern = inputs::parse_pattern(text);
    steps += std::ssize(text) * std::ssize(binding.pattern);
    // Only a space that is written out counts, and not one in a class such as [^a].
    for (inputs::Form& form : binding.pattern) {
      for (inputs::Piece& piece : form) {
        if (!item.takes_line) std::erase(piece.characters, ' ');
      }
    }
    binding.pattern_text = std::move(text);
  }
  return &binding.pattern;
}

std::optional<Range> Scope::vertices(const Item& edges) {
  const Part& ends = edges.parts[0];
  const auto first = bounds(ends[0]);
  if (!first) return std::nullopt;
  // The second end's bounds may go by the first, as in `v u+1..N` or `v 1..u-1`.
  Range all = *first;
  for (const std::int64_t end : {first->low, first->high}) {
    const Value start{end};
    const Value* const in_hand = std::exchange(bindings_[ends[0].slot].element, &start);
    const Range second = bounds(ends[1]).value_or(all);
    bindings_[ends[0].slot].element = in_hand;
    if (second.low <= second.high)
      all = {std::min(all.low, second.low), std::max(all.high, second.high)};
  }
  return all;
}

std::optional<std::int64_t> units_of(Number number, int decimals) {
  const Number units = std::round(number * power_of_ten(decimals));
  if (units >= INT64_MIN && units <= INT64_MAX) return static_cast<std::int64_t>(units);
  return std::nullopt;
}

bool fits(const inputs::Pattern& pattern, std::string_view text) {
  return inputs::matches(pattern, text) ||
         std::ranges::any_of(pattern,
                             [&](const inputs::Form& form) { return fits_form(form, text); });
}

}  // namespace puri::formats
