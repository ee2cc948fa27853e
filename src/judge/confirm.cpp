#include "judge/confirm.hpp"

#include <chrono>

namespace puri {
namespace {

using Cause = Confirmation::Cause;

// Runs the case afresh until it fails, for as long as that is cheap.
std::optional<Trial> fail_afresh(const Tester& tester, const Case& test) {
  constexpr int least_runs = 3;
  constexpr int most_runs = 100;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  for (int i = 0; i < most_runs && (i < least_runs || std::chrono::steady_clock::now() < deadline);
       ++i) {
    if (Trial trial = tester.run(test, Pace::alone); trial.failed()) return trial;
  }
  return std::nullopt;
}

Confirmation confirm_timeout(const Tester& tester, Trial seen) {
  tester.context.progress({Phase::confirming_timeout});
  Trial alone = tester.run(seen.test, Pace::alone);
  if (alone.failed()) return {Cause::program, std::move(alone)};
  // Other work can slow a program, but not fourfold.
  const bool computed = seen.run.exceeded == Exceeded::cpu;
  if (computed && 4 * alone.run.cpu_ms > seen.run.cpu_ms) return {Cause::machine, std::move(alone)};
  if (auto again = fail_afresh(tester, seen.test))
    return {Cause::unstable_program, std::move(*again)};
  // A disk or a paused machine can keep any program waiting once.
  if (!computed) return {Cause::machine, std::move(alone)};
  return {Cause::unstable_program, std::move(seen)};
}

Confirmation confirm_shortcut(const Tester& tester, Trial seen) {
  constexpr int shortcut_runs = 8;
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

Response verify_own_failure(const Tester& tester, const Trial& trial) {
  return trial.verdict == Verdict::WA ? tester.problem.verify_own(trial.test, tester.context)
                                      : Response();
}

Response verify_failure(const Tester& tester, const Trial& trial) {
  const bool is_wrong = trial.verdict == Verdict::WA;
  if (!trial.test.made_from || !trial.failed())
    return is_wrong ? tester.problem.verify_answer(trial.test, tester.context) : Response();
  tester.context.progress({Phase::checking_reference});
  const Charge other = trial.verdict == Verdict::TLE ? Charge::too_slow : Charge::crash;
  return tester.problem.verify_made(trial.test, is_wrong ? Charge::wrong_answer : other,
                                    tester.context);
}

}  // namespace puri
