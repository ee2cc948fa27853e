#include "inputs/validator/search.hpp"

namespace puri::inputs {

void drop_late_redraws(Plan& plan) {
  constexpr std::int64_t first_reads = 24;
  plan.redraws.erase(plan.redraws.lower_bound(first_reads), plan.redraws.end());
}

PlanRun Search::attempt(Plan plan, std::int64_t most_failures) {
  // About what starting a run costs.
  constexpr std::int64_t bytes_per_run = 40'000;
  constexpr std::int64_t ms_per_run = 3;
  // Any grammar that is not slow of itself stays well within these.
  constexpr std::int64_t usual_ms = 20;
  constexpr std::int64_t bytes_per_ms = 2000;
  plan.most_failures = most_failures;
  Transcript run = grammar_(plan);
  const std::int64_t extra_ms = run.cpu_ms - usual_ms - run.bytes / bytes_per_ms;
  budget_ -= 1 + run.bytes / bytes_per_run + std::max<std::int64_t>(0, extra_ms / ms_per_run);
  return {std::move(plan), std::move(run)};
}

// This is the resampling of Moser and Tardos: few rounds are enough if each check seldom fails.
PlanRun Search::settle(Plan plan) {
  constexpr std::int64_t most_failures = 3000;
  constexpr std::int64_t most_redrawn = 12;
  drop_late_redraws(plan);
  PlanRun tried = attempt(std::move(plan), most_failures);
  const int most_stalls = tried.run.bytes < 20'000 ? 3 : 1;
  for (int stalls = 0; stalls < most_stalls && !is_spent();) {
    if (tried.run.failures.empty() || tried.run.end == End::too_many_failures ||
        tried.run.end == End::too_long)
      break;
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
