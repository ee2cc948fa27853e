#include "diagnose/growth.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace puri {
namespace {

// The sizes that `Problem::scaled` is asked for.
constexpr double least_size = 1e-18;
constexpr double full_size = 1;

// A longer run would add little to the curve.
constexpr std::int64_t longest_run_ms = 900;
// Shorter times are mostly noise. A reference is often quick, so less must do for it.
constexpr std::int64_t least_trusted_ms = 12;
constexpr std::int64_t least_trusted_of_reference_ms = 2;

// Gives the milliseconds that an input takes, or nothing if the run does not end well in time.
using Stopwatch = std::function<std::optional<std::int64_t>(const std::string& input)>;

// Other work only ever adds time, so the lesser of two runs is the truer.
Stopwatch best_of_two(Stopwatch once) {
  constexpr std::int64_t brief_ms = 300;
  return [time = std::move(once)](const std::string& input) {
    const std::optional<std::int64_t> first = time(input);
    return first && *first <= brief_ms ? std::min(*first, time(input).value_or(*first)) : first;
  };
}

struct Rung {
  std::int64_t items = 0;
  std::optional<std::int64_t> ms;
  /// No new input lies between it and the next.
  bool is_closed = false;
};

// The timings of one program, by the size that was asked for.
struct Ladder {
  std::map<double, Rung> rungs;
  std::int64_t start_ms = 0;
  std::int64_t trusted_ms = 0;

  [[nodiscard]] double height(const Rung& rung) const {
    const std::int64_t ms = rung.ms ? *rung.ms - start_ms : longest_run_ms;
    return std::max(static_cast<double>(ms), static_cast<double>(trusted_ms) / 2);
  }

  [[nodiscard]] Curve curve() const {
    Curve timings;
    for (const auto& [size, rung] : rungs) {
      const bool is_new = timings.empty() || rung.items > timings.back().items;
      if (is_new && rung.ms && *rung.ms - start_ms >= trusted_ms)
        timings.push_back({rung.items, *rung.ms - start_ms});
    }
    return timings;
  }
};

// Times the size half way up the tallest step. Returns false if no step is tall.
bool add_rung(const Tester& tester, std::uint64_t seed, const Stopwatch& time, Ladder& ladder) {
  constexpr double tall_step = 3.5;
  auto lower = ladder.rungs.end();
  double tallest = tall_step;
  for (auto rung = ladder.rungs.begin(); std::next(rung) != ladder.rungs.end(); ++rung) {
    const double step = ladder.height(std::next(rung)->second) / ladder.height(rung->second);
    if (step <= tallest || rung->second.is_closed) continue;
    tallest = step;
    lower = rung;
  }
  if (lower == ladder.rungs.end()) return false;
  const auto upper = std::next(lower);
  const double size = std::sqrt(lower->first * upper->first);
  const Reply<Generated> made = tester.problem.inputs->scaled(seed, size, tester.context);
  if (!made.ok() || upper->first < 1.02 * lower->first) {
    lower->second.is_closed = true;
  } else if (made.value.items <= lower->second.items) {
    ladder.rungs[size] = lower->second;
  } else if (made.value.items >= upper->second.items) {
    ladder.rungs[size] = {upper->second.items, upper->second.ms};
  } else {
    ladder.rungs[size] = {made.value.items, time(made.value.input)};
  }
  return true;
}

// The slope of the least-squares line through the later points, on logarithmic axes.
std::optional<double> exponent_of(const Curve& curve) {
  // A wider span of times gives more points, but the early ones are mostly noise.
  constexpr int widest_span = 40;
  constexpr int narrowest_span = 3;
  const auto is_late = [&](const Timing& timing) {
    return widest_span * timing.ms >= curve.back().ms;
  };
  const std::span last(std::ranges::find_if(curve, is_late), curve.end());
  if (last.size() < 2 || last.back().ms < narrowest_span * last.front().ms) return std::nullopt;
  double x = 0;
  double y = 0;
  double xx = 0;
  double xy = 0;
  for (const auto& [items, ms] : last) {
    x += std::log(items);
    y += std::log(ms);
    xx += std::log(items) * std::log(items);
    xy += std::log(items) * std::log(ms);
  }
  const auto count = static_cast<double>(last.size());
  return std::round(100 * (count * xy - x * y) / (count * xx - x * x)) / 100;
}

// A case of the problem's own has no seed, so this looks for a shape on which the program is slow.
std::optional<std::pair<std::uint64_t, Generated>> slow_shape(const Tester& tester,
                                                              const Trial& timeout,
                                                              const Stopwatch& time,
                                                              const Stop& is_late) {
  constexpr std::uint64_t shapes_tried = 6;
  const std::optional<std::uint64_t> known = timeout.test.made_from;
  for (std::uint64_t turn = 0; turn < shapes_tried && !is_late(); ++turn) {
    const std::uint64_t seed = known.value_or(turn);
    Reply<Generated> largest = tester.problem.inputs->scaled(seed, full_size, tester.context);
    if (!largest.ok()) break;
    tester.context.progress({Phase::measuring_growth});
    if (known || largest.value.input == timeout.test.input || !time(largest.value.input))
      return {{seed, std::move(largest.value)}};
  }
  return std::nullopt;
}

struct Ends {
  Generated least;
  Generated largest;
};

// `top_ms` is the time on the largest input.
Ladder climb_ladder(const Tester& tester, std::uint64_t seed, const Ends& ends,
                    const Stopwatch& time, std::optional<std::int64_t> top_ms,
                    std::int64_t trusted_ms, const Stop& is_late) {
  const std::optional<std::int64_t> least_ms = time(ends.least.input);
  if (!least_ms) return {};
  const std::int64_t start_ms = *least_ms;
  // What a runtime takes to start varies too.
  Ladder ladder{
      {{least_size, {ends.least.items, start_ms}}, {full_size, {ends.largest.items, top_ms}}},
      start_ms,
      trusted_ms + start_ms / 2};
  while (!is_late() && add_rung(tester, seed, time, ladder)) {
  }
  return ladder;
}

Curve reference_curve(const Tester& tester, std::uint64_t seed, const Ends& ends,
                      const Stop& is_late) {
  const Stopwatch time = best_of_two([&](const std::string& input) {
    const Reply<std::int64_t> ms = tester.problem.oracle->time_reference(input, tester.context);
    return ms.ok() ? std::optional(ms.value) : std::nullopt;
  });
  const std::optional<std::int64_t> top_ms = time(ends.largest.input);
  if (!top_ms) return {};
  return climb_ladder(tester, seed, ends, time, top_ms, least_trusted_of_reference_ms, is_late)
      .curve();
}

}  // namespace

std::optional<Growth> measure_growth(const Tester& tester, const Trial& timeout,
                                     std::chrono::milliseconds patience) {
  constexpr double longest_estimate_ms = 1e15;
  if (timeout.run.exceeded != Exceeded::cpu) return std::nullopt;
  Tester quick_build = tester;
  quick_build.most_cpu_ms = longest_run_ms;
  const Stopwatch time = [&](const std::string& input) -> std::optional<std::int64_t> {
    const Trial trial = quick_build.run({input, "", CaseKind::unanswered}, Pace::alone);
    return trial.failed() ? std::nullopt : std::optional(trial.run.cpu_ms);
  };
  auto shape = slow_shape(tester, timeout, time, or_after(never, patience));
  if (!shape) return std::nullopt;
  const std::uint64_t seed = shape->first;
  const Ends ends{tester.problem.inputs->scaled(seed, least_size, tester.context).value,
                  std::move(shape->second)};
  if (ends.least.items == 0 || ends.least.items >= ends.largest.items) return std::nullopt;

  const Ladder ladder = climb_ladder(tester, seed, ends, best_of_two(time), std::nullopt,
                                     least_trusted_ms, or_after(never, patience));
  Growth growth{
      .largest = ends.largest.items, .is_full = ends.largest.full_size, .curve = ladder.curve()};
  const std::optional<double> exponent = exponent_of(growth.curve);
  if (!exponent || growth.curve.size() < 3) return std::nullopt;
  growth.exponent = *exponent;
  const auto [items, ms] = growth.curve.back();
  const double rise =
      std::pow(static_cast<double>(growth.largest) / static_cast<double>(items), *exponent);
  growth.estimated_ms =
      ladder.start_ms + std::llround(std::min(longest_estimate_ms, static_cast<double>(ms) * rise));
  // Then something else made it slow, such as another shape or a loop that never ends.
  if (2 * growth.estimated_ms < timeout.run.cpu_ms) return std::nullopt;
  // The run that was cut short took at least that long.
  growth.estimated_ms = std::max(growth.estimated_ms, timeout.run.cpu_ms);

  growth.reference_curve = reference_curve(tester, seed, ends, or_after(never, patience / 2));
  growth.reference_exponent = exponent_of(growth.reference_curve);
  return growth;
}

}  // namespace puri
