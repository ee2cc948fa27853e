#include "judge/shrinking.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "judge/texts.hpp"

namespace puri {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_shrinking_effort = 3000;
constexpr std::chrono::seconds most_shrinking_time{30};

struct OutOfEffort {};

// Whether fresh processes do the same again.
bool repeats(const Tester& tester, const Trial& trial, int times) {
  for (int i = 0; i < times; ++i) {
    const Trial again = tester.run(trial.test);
    if (!again.fails_like(trial)) return false;
    if (trial.verdict == Verdict::WA && again.run.output != trial.run.output) return false;
  }
  return true;
}

// `best` is kept up to date, so that it survives whatever ends the search.
void descend(const Tester& tester, Evidence& evidence, const Trial& failure, Shrunk& best) {
  const auto deadline = Clock::now() + most_shrinking_time / (failure.is_costly() ? 10 : 1);
  const std::size_t most = evidence.effort() + most_shrinking_effort;
  const auto fails_alike = [&](const Trial& trial) {
    if (trial.fails_like(failure)) return true;
    if (Clock::now() > deadline) throw OutOfEffort();
    return false;
  };

  // A small designed case is a better start than a sample, from which no one step may lead down.
  tester.context.progress({Phase::seeking_smaller});
  const auto starts = simplest_cases(tester, &failure.test.input, most_shrinking_time / 4);
  if (const Trial* start = evidence.search_cases(starts, fails_alike)) best.trial = *start;
  best.words_before = words_of(best.trial.test.input).size();

  const Reply<Simplify> simplify = tester.problem.simplifier(tester.context);
  if (!simplify.ok()) return best.hints.push_back(Finding::hint("not-shrunk", simplify.reason));
  std::string input = best.trial.test.input;
  shrink(
      input, simplify.value,
      [&](std::span<const std::string> candidates) -> std::optional<std::size_t> {
        throw_if(tester.context.stop);
        if (evidence.effort() > most || Clock::now() > deadline) throw OutOfEffort();
        tester.context.progress(
            {.phase = Phase::shrinking, .done = evidence.trials().size(), .bytes = input.size()});
        const Trial* found = evidence.search(candidates, fails_alike);
        if (found == nullptr) return std::nullopt;
        best.trial = *found;
        return std::ranges::find(candidates, found->test.input) - candidates.begin();
      });
  best.complete = true;
}

void shrink_and_confirm(const Tester& tester, Evidence& evidence, const Trial& failure,
                        Shrunk& best) {
  best.unstable = !failure.is_costly() && !repeats(tester, failure, 2);
  if (best.unstable || failure.verdict == Verdict::TLE) return;
  try {
    descend(tester, evidence, failure, best);
  } catch (const OutOfEffort&) {
    best.hints.push_back(Finding::hint("shrinking-capped", msg::shrinking_capped()));
  }
  if (repeats(tester, best.trial, failure.is_costly() ? 1 : 3)) return;
  // Right at a limit, a failure may come and go. That is no fault of the program's.
  best = {failure, false, best.words_before, !failure.is_costly(), best.hints};
}

}  // namespace

Evidence evidence_from(const Tester& tester, const Examination& examination) {
  // With less patience, so that a few inputs that hang cannot hold up the search.
  Tester impatient = tester;
  impatient.most_cpu_ms = 1000 + 10 * examination.ruling.time_ms;
  // A shortcut is of use only if the program fails there as it does in a fresh process.
  const Trial& failure = examination.failure.value();
  const bool quick =
      !failure.is_costly() && impatient.run(failure.test, Pace::quick).fails_like(failure);
  Evidence evidence(impatient, quick ? Pace::quick : Pace::fresh);
  for (const Trial& trial : examination.passed) evidence.add(trial);
  evidence.add(failure);
  return evidence;
}

Shrunk shrink_failure(const Tester& tester, Evidence& evidence, const Trial& failure) {
  Shrunk best{failure};
  try {
    shrink_and_confirm(tester, evidence, failure, best);
  } catch (const Stopped&) {  // the caller sees that for itself
  }
  return best;
}

}  // namespace puri
