#include <algorithm>
#include <cmath>
#include <functional>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "diagnose/detectors.hpp"
#include "diagnose/texts.hpp"

namespace puri {
namespace {

// Something that every failing case has.
struct Condition {
  Text text;
  std::function<bool(const Observation&)> holds;
};

using Observations = std::vector<Observation>;

void add_conditions(std::size_t index, const Observations& failing, const Observations& all,
                    std::vector<Condition>& conditions) {
  const auto value = [index](const Observation& seen) { return seen.features[index].value; };
  const auto range_of = [&](const Observations& some) {
    const auto [least, most] = std::ranges::minmax_element(some, {}, value);
    return std::pair{value(*least), value(*most)};
  };
  const auto [low, high] = range_of(failing);
  const auto [lowest, highest] = range_of(all);
  const InputFeature& feature = failing.front().features[index];
  const auto add = [&](const Text& text, std::int64_t from, std::int64_t to) {
    conditions.push_back(
        {text, [=](const Observation& seen) { return value(seen) >= from && value(seen) <= to; }});
  };
  if (!feature.is_size) {
    if (low == 1) add(feature.name, 1, 1);
  } else if (low == high) {
    add(msg::size_is(feature.name, "=", grouped(low)), low, low);
  } else {
    if (low > lowest) add(msg::size_is(feature.name, "≥", grouped(low)), low, highest);
    if (high < highest) add(msg::size_is(feature.name, "≤", grouped(high)), lowest, high);
  }
}

std::vector<Condition> conditions_of(const Observations& failing, const Observations& all) {
  std::vector<Condition> conditions;
  const std::string answer = failing.front().answer;
  const auto same_answer = [answer](const Observation& seen) { return seen.answer == answer; };
  if (answer.size() <= 20 && std::ranges::all_of(failing, same_answer)) {
    conditions.push_back({msg::answer_is_always(printable(trim(answer))), same_answer});
  }
  for (std::size_t i = 0; i < failing.front().features.size(); ++i)
    add_conditions(i, failing, all, conditions);
  return conditions;
}

}  // namespace

Text find_pattern(const Observations& observations) {
  Observations failing = observations;
  std::erase_if(failing, [](const Observation& seen) { return !seen.failed; });
  if (failing.size() < 2) return {};
  if (failing.size() == observations.size()) return msg::fails_always(failing.size());

  // The condition, or pair of them, that lets the fewest passing cases through. A second one must
  // earn its place, since some pair fits nearly anything.
  const auto conditions = conditions_of(failing, observations);
  const auto total = static_cast<double>(observations.size());
  Text best;
  std::size_t best_count = 0;
  double best_chance = std::log(1e-3);
  for (std::size_t gap = 0; gap < conditions.size(); ++gap) {
    for (std::size_t i = 0; i + gap < conditions.size(); ++i) {
      const Condition& first = conditions[i];
      const Condition& second = conditions[i + gap];
      const std::size_t count = std::ranges::count_if(observations, [&](const Observation& seen) {
        return first.holds(seen) && second.holds(seen);
      });
      // The logarithm of the chance that this many failures would all land within these cases. A
      // pattern with a gap is harder to read, and one that mostly passes explains little.
      constexpr double gap_penalty = 4;
      constexpr std::size_t most_cases_per_failure = 5;
      const double chance =
          static_cast<double>(failing.size() - 1) * std::log(static_cast<double>(count) / total) +
          (gap > 0 ? gap_penalty : 0);
      if (chance >= best_chance || most_cases_per_failure * failing.size() < count) continue;
      best = gap == 0 ? first.text : msg::both(first.text, second.text);
      best_count = count;
      best_chance = chance;
    }
  }
  if (best.empty()) return {};
  return msg::fails_only_when(best, failing.size(), best_count, observations.size() - best_count);
}

}  // namespace puri
