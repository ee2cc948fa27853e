#include "inputs/search.hpp"

namespace puri::inputs {

Tried Search::attempt(Plan plan, std::int64_t most_failures) {
  // About what starting a run costs.
  constexpr std::int64_t bytes_per_run = 40'000;
  plan.most_failures = most_failures;
  Transcript run = grammar_(plan);
  budget_ -= 1 + run.bytes / bytes_per_run + (run.end == End::out_of_time ? 150 : 0);
  return {std::move(plan), std::move(run)};
}

// This is the resampling of Moser and Tardos: few rounds are enough if each check seldom fails.
Tried Search::settle(Plan plan) {
  constexpr std::int64_t most_failures = 3000;
  constexpr std::int64_t most_redrawn = 12;
  plan.redraws.clear();
  Tried tried = attempt(std::move(plan), most_failures);
  const int most_stalls = tried.run.bytes < 20'000 ? 3 : 1;
  for (int stalls = 0; stalls < most_stalls && !is_spent();) {
    if (tried.run.failures.empty() || tried.run.end == End::too_many_failures ||
        tried.run.end == End::too_long) break;
    Plan next = tried.plan;
    for (const auto& [check, begin, end] : tried.run.failures) {
      for (std::int64_t read = std::max(begin, end - most_redrawn); read < end; ++read)
        ++next.redraws[read];
    }
    const std::size_t before = tried.run.failures.size();
    tried = attempt(std::move(next), most_failures);
    if (10 * tried.run.failures.size() > 8 * before) ++stalls;
  }
  return tried;
}

}  // namespace puri::inputs
