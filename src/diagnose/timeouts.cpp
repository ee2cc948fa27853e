#include <algorithm>

#include "diagnose/detectors.hpp"
#include "diagnose/texts.hpp"

namespace puri {
namespace {

// What the runtime takes to start, as far as the passes show it.
std::int64_t quickest_pass_ms(const auto& trials) {
  std::optional<std::int64_t> quickest;
  for (const Trial& trial : trials) {
    if (!trial.failed()) quickest = std::min(quickest.value_or(INT64_MAX), trial.run.cpu_ms);
  }
  return quickest.value_or(0);
}

}  // namespace

bool time_was_rising(const Examination& examination) {
  const std::int64_t limit_ms = examination.failure.value().run.cpu_ms;
  return examination.slowest_pass_ms - quickest_pass_ms(examination.passed) >
         limit_ms / notable_part_of_limit;
}

std::optional<Finding> explain_timeout(const Examination& examination, const Evidence& evidence,
                                       const Shrunk& shrunk, bool has_growth) {
  // Below these, noise would make endless loops look slow. Above them, slow methods would look
  // endless.
  constexpr std::int64_t noticeable_ms = 60;
  constexpr std::int64_t noticeable_factor = 3;
  constexpr std::size_t far_larger = 10;
  constexpr std::size_t tiny_input = 100;
  if (shrunk.trial.run.exceeded != Exceeded::cpu || shrunk.unstable) return std::nullopt;
  const std::string& input = shrunk.trial.test.input;
  const std::int64_t start_ms = quickest_pass_ms(evidence.trials());
  bool is_gradual = has_growth || time_was_rising(examination) || shrunk.ended_when_smaller;
  std::size_t largest_pass = 0;
  for (const Trial& trial : evidence.trials()) {
    if (trial.failed()) continue;
    is_gradual = is_gradual || trial.run.cpu_ms > noticeable_factor * start_ms + noticeable_ms;
    largest_pass = std::max(largest_pass, trial.test.input.size());
  }
  const bool is_far_larger = largest_pass > 0 && input.size() > far_larger * largest_pass;
  if (is_gradual) return Finding::hint(ids::too_slow, msg::too_slow());
  if (is_far_larger && !shrunk.complete)
    return Finding::hint(ids::large_input_timeout, msg::only_large_ones_hang());
  if (shrunk.complete ||
      (largest_pass == 0 ? input.size() < tiny_input : largest_pass > input.size()))
    return Finding::hint(ids::endless_loop, msg::endless_loop());
  return std::nullopt;
}

}  // namespace puri
