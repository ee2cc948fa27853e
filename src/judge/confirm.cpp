#include "judge/confirm.hpp"

#include <chrono>

namespace puri {
namespace {

using Cause = Confirmation::Cause;

// Runs the case afresh until it fails, for as long as that is cheap.
std::optional<Trial> fail_afresh(const Tester& tester, const Case& test) {
  constexpr int least_runs = 3;
  constexpr int most_runs = 100;
  const Stop is_late = or_after(never, std::chrono::seconds(2));
  for (int i = 0; i < most_runs && (i < least_runs || !is_late()); ++i) {
    if (Trial trial = tester.run(test, Pace::alone); trial.failed()) return trial;
  }
  return std::nullopt;
}

Confirmation confirm_timeout(const Tester& tester, Trial seen) {
  tester.context.progress({Phase::confirming_timeout});
  Trial alone = tester.run(seen.test, Pace::alone);
  if (alone.failed()) return {Cause::program, std::move(alone)};
  // Other work can slow a program, but not by this much.
  constexpr int most_slowdown = 4;
  const bool computed = seen.run.exceeded == Exceeded::cpu;
  if (computed && most_slowdown * alone.run.cpu_ms > seen.run.cpu_ms)
    return {Cause::machine, std::move(alone)};
  if (auto again = fail_afresh(tester, seen.test))
    return {Cause::unstable_program, std::move(*again)};
  // A disk or a paused machine can keep any program waiting once.
  if (!computed) return {Cause::machine, std::move(alone)};
  return {Cause::unstable_program, std::move(seen)};
}

Confirmation confirm_shortcut(const Tester& tester, Trial seen) {
  // Enough to meet several hash seeds.
  constexpr int shortcut_runs = 4 * cases_per_hash_seed;
  Trial fresh = tester.run(seen.test);
  if (fresh.verdict == Verdict::TLE) return confirm_timeout(tester, std::move(fresh));
  if (fresh.failed()) return {Cause::program, std::move(fresh)};
  if (auto again = fail_afresh(tester, seen.test))
    return {Cause::unstable_program, std::move(*again)};
  // What a shortcut does differently, it does every time.
  for (int i = 0; i < shortcut_runs; ++i) {
    const Trial trial = tester.run(seen.test, Pace::quick);
    if (trial.run.by_shortcut && !trial.failed()) return {Cause::unstable_program, std::move(seen)};
  }
  return {Cause::shortcut, std::move(fresh)};
}

}  // namespace

Confirmation confirm(const Tester& tester, Trial seen) {
  if (!seen.failed()) {
    auto again = fail_afresh(tester, seen.test);
    if (again) return {Cause::unstable_program, std::move(*again)};
    return {Cause::shortcut, std::move(seen)};
  }
  if (seen.run.by_shortcut) return confirm_shortcut(tester, std::move(seen));
  if (seen.verdict == Verdict::TLE) return confirm_timeout(tester, std::move(seen));
  return {Cause::program, std::move(seen)};
}

Charge charge_of(const Trial& failure) {
  Charge charge{.output = failure.run.output};
  if (failure.verdict != Verdict::WA)
    charge.kind = failure.verdict == Verdict::TLE ? Charge::Kind::too_slow : Charge::Kind::crash;
  charge.is_own_case = failure.test.kind != CaseKind::saved && failure.test.kind != CaseKind::made;
  return charge;
}

Trust verify_further_failure(const Tester& tester, const Trial& failure, bool is_own_case) {
  Charge charge = charge_of(failure);
  charge.is_own_case = is_own_case;
  charge.shares_problem = true;
  return tester.problem.oracle->verify(failure.test, charge, tester.context);
}

}  // namespace puri
