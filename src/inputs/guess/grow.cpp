#include <algorithm>

#include "inputs/guess/guess.hpp"
#include "inputs/guess/layout.hpp"

namespace puri::inputs {
namespace {

constexpr std::size_t largest_grown = 4 << 20;
constexpr std::size_t most_counters_grown = 3;
constexpr std::size_t most_guesses = 6;

template <class Items>
void repeat_items(Items& items, std::size_t start, const Axis& axis, std::size_t more) {
  const std::size_t size = axis.length * axis.stride;
  Items added;
  for (std::size_t i = 0; i < more * axis.stride; ++i) added.push_back(items[start + i % size]);
  items.insert(items.begin() + static_cast<std::ptrdiff_t>(start + size), added.begin(),
               added.end());
}

// Nothing if it would be too large.
std::optional<std::string> with_count(Lines lines, const Counter& counter,
                                      const std::vector<Axis>& axes, std::size_t count) {
  const std::size_t more = count - counter.value;
  const auto is_too_large = [&] {
    return assemble(lines).size() / counter.value > largest_grown / count;
  };
  if (is_too_large()) return std::nullopt;
  lines[counter.place.line][counter.place.token] = std::to_string(count);
  for (const Axis& axis : axes) {
    Line& line = lines[axis.start.line];
    if (axis.kind == Axis::Kind::tokens) repeat_items(line, axis.start.token, axis, more);
    if (axis.kind == Axis::Kind::characters) repeat_items(line[axis.start.token], 0, axis, more);
  }
  // Lines go last and from the end, so that places hold until then.
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
    if (axis->kind != Axis::Kind::lines) continue;
    if (axis->length > 0 && axes.size() > 2 && is_too_large()) return std::nullopt;
    repeat_items(lines, axis->start.line, *axis, more);
  }
  return assemble(lines);
}

std::optional<std::string> grow_counter(const Lines& lines, const Counter& counter,
                                        const std::vector<Axis>& axes,
                                        const std::function<bool(const std::string&)>& is_valid) {
  std::optional<std::string> best;
  std::size_t good = counter.value;
  std::size_t bad = 0;
  for (std::size_t count = good + 2; good + 1 != bad;
       count = bad > 0 ? (good + bad) / 2 : 4 * good) {
    std::optional<std::string> text = with_count(lines, counter, axes, count);
    // The statement has a bound, but the validator does not know it.
    if (!text && bad == 0) return std::nullopt;
    if (text && is_valid(*text)) {
      good = count;
      best = std::move(text);
    } else {
      bad = count;
    }
  }
  return best;
}

}  // namespace

std::optional<std::string> grow_example(const std::string& example,
                                        const std::function<bool(const std::string&)>& is_valid) {
  std::string text = example;
  const Layout first = learn_layout(tokenise(example));
  for (std::size_t i = 0; i < std::min(first.counters.size(), most_counters_grown); ++i) {
    const Lines lines = tokenise(text);
    const Layout layout = learn_layout(lines);
    if (i >= layout.counters.size()) break;
    const Counter& counter = layout.counters[i];
    for (std::size_t guess = 0; guess < std::min(counter.plans.size(), most_guesses); ++guess) {
      auto grown = grow_counter(lines, counter, counter.plans[guess], is_valid);
      if (!grown) continue;
      text = std::move(*grown);
      break;
    }
  }
  if (text == example) return std::nullopt;
  return text;
}

}  // namespace puri::inputs
