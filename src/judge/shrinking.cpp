#include "judge/shrinking.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "judge/confirm.hpp"
#include "judge/texts.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// About so many runs. More would finish a few long descents, and keep every learner of those
// waiting.
constexpr std::size_t most_shrinking_effort = 3000;

// The same trial from a fresh process, if several do the same again.
std::optional<Trial> repeated(const Tester& tester, const Trial& trial, std::size_t times) {
  std::vector<Trial> again(times);
  const auto differs = [&](std::size_t i, const Stop& stop) {
    again[i] = tester.run(trial.test, Pace::fresh, stop);
    return !again[i].fails_like(trial) ||
           (trial.verdict == Verdict::WA && again[i].run.output != trial.run.output);
  };
  if (find_first(0, times, tester.context.jobs, tester.context.stop, differs)) return std::nullopt;
  return std::move(again.back());
}

// How far a search has come. It is kept up to date, so that it survives whatever ends the search.
struct Descent {
  /// The simplest failure among the problem's own cases.
  Trial own;
  /// A simpler one that the shrinker made.
  std::optional<Trial> made;
  bool complete = false;
  /// Why the problem's inputs must not be shrunk.
  Text refusal;
};

// Making a large case again at a smaller size is far quicker than cutting it down.
std::optional<Trial> same_shape_but_smaller(const Tester& tester, Evidence& evidence,
                                            const Trial& failure) {
  constexpr std::size_t least_bytes = 2000;
  const std::string& input = failure.test.input;
  for (double size = 1.0 / (1 << 16); size < 1 && input.size() > least_bytes; size *= 4) {
    const Reply<Generated> made =
        tester.problem.inputs->scaled(*failure.test.made_from, size, tester.context);
    if (!made.ok()) continue;
    if (!is_simpler(made.value.input, input)) break;
    const auto fails_alike = [&](const Trial& trial) { return trial.fails_like(failure); };
    if (auto found = evidence.search({&made.value.input, 1}, fails_alike)) return found;
  }
  return std::nullopt;
}

void descend(const Tester& tester, Evidence& evidence, std::chrono::milliseconds patience,
             Descent& descent) {
  const std::size_t most = evidence.effort() + most_shrinking_effort;
  const auto fails_alike = [&](const Trial& trial) { return trial.fails_like(descent.own); };

  // A small designed case is a better start than a sample, from which no one step may lead down.
  tester.context.progress({Phase::seeking_smaller});
  const auto starts = simplest_cases(tester, &descent.own.test.input, patience / 3);
  if (auto start = evidence.search_cases(starts, fails_alike)) descent.own = std::move(*start);

  const Reply<Simplify> simplify = tester.problem.inputs->simplifier(tester.context);
  descent.refusal = simplify.reason;
  if (!simplify.ok()) return;
  if (descent.own.test.made_from)
    descent.made = same_shape_but_smaller(tester, evidence, descent.own);
  std::string input = (descent.made ? *descent.made : descent.own).test.input;
  shrink(input, simplify.value,
         [&](std::span<const std::string> candidates) -> std::optional<std::size_t> {
           if (evidence.effort() > most || tester.context.stop()) throw Stopped();
           tester.context.progress(
               {.phase = Phase::shrinking, .done = evidence.runs(), .bytes = input.size()});
           auto found = evidence.search(candidates, fails_alike);
           if (!found) return std::nullopt;
           descent.made = std::move(found);
           return std::ranges::find(candidates, descent.made->test.input) - candidates.begin();
         });
  descent.complete = true;
}

Descent descend_within(const Tester& tester, Evidence& evidence, const Trial& failure,
                       std::chrono::milliseconds patience) {
  Tester hurried = tester;
  hurried.context.stop = or_after(tester.context.stop, patience);
  evidence.stop_on(hurried.context.stop);
  Descent descent{failure};
  try {
    descend(hurried, evidence, patience, descent);
  } catch (const Stopped&) {  // out of time or effort, or else the caller sees that for itself
  }
  evidence.stop_on(tester.context.stop);
  return descent;
}

// `best` only ever holds what has been confirmed.
void shrink_and_confirm(const Tester& tester, Evidence& evidence, Trust::Level wanted_trust,
                        std::chrono::milliseconds patience, Shrunk& best) {
  const bool is_costly = best.trial.is_costly();
  best.unstable = best.unstable || (!is_costly && !repeated(tester, best.trial, 2));
  if (best.unstable) return;
  Descent descent = descend_within(tester, evidence, best.trial, patience);
  best.words_before = count_words(descent.own.test.input);
  if (!descent.refusal.empty()) {
    best.hints.push_back(Finding::hint(ids::not_shrunk, descent.refusal));
  } else if (!descent.complete) {
    best.was_cut_short = true;
    best.hints.push_back(Finding::hint(ids::shrinking_capped, msg::shrinking_capped()));
  }
  // The reference may never have met an input like the one that the shrinker made.
  const auto is_as_sure = [&](const Trial& trial, bool is_own_case) {
    const Trust trust = verify_further_failure(tester, trial, is_own_case);
    if (trust.level != wanted_trust) count_caveats(best.caveats, trust.caveats);
    return trust.level == wanted_trust;
  };
  if (descent.made) {
    descent.made->test.made_from = descent.own.test.made_from;
    descent.made->test.source = descent.own.test.source;
    if (descent.made->test.made_from) descent.made->test.kind = CaseKind::made;
    if (!is_as_sure(*descent.made, false)) descent = {descent.own};
  }
  const bool is_another = descent.own.test.input != best.trial.test.input;
  if (!descent.made && is_another && !is_as_sure(descent.own, true)) descent = {best.trial};
  const Trial& simplest = descent.made ? *descent.made : descent.own;
  const bool is_same = simplest.test.input == best.trial.test.input;
  auto confirmed =
      is_same && is_costly ? best.trial : repeated(tester, simplest, is_costly ? 1 : 3);
  if (confirmed) {
    best.trial = std::move(*confirmed);
    best.complete = descent.complete;
  } else {
    // Right at a limit, a failure may come and go. That is no fault of the program's.
    best.unstable = !is_costly && !(simplest.run.by_shortcut && repeated(tester, best.trial, 3));
    best.ended_when_smaller = is_costly;
  }
}

}  // namespace

Evidence evidence_from(const Tester& tester, const Examination& examination) {
  const Trial& failure = examination.failure.value();
  // With less patience, so that a few inputs that hang cannot hold up the search. Less still would
  // take slow inputs for endless ones, and those are then refuted at full price.
  const std::int64_t when_seeking_hangs_ms = 300 + 3 * examination.slowest_pass_ms;
  const std::int64_t otherwise_ms = 1000 + 10 * examination.ruling.time_ms;
  Tester impatient = tester;
  impatient.most_cpu_ms = failure.verdict == Verdict::TLE ? when_seeking_hangs_ms : otherwise_ms;
  // A shortcut is of use only if the program fails there as it does in a fresh process.
  const bool quick = examination.shortcut_is_sound && !failure.is_costly() &&
                     impatient.run(failure.test, Pace::quick).fails_like(failure);
  Evidence evidence(impatient, quick ? Pace::quick : Pace::fresh);
  for (const Trial& trial : examination.passed) evidence.add(trial);
  evidence.add(failure);
  return evidence;
}

Shrunk shrink_failure(const Tester& tester, Evidence& evidence, const Examination& examination,
                      std::chrono::milliseconds patience) {
  Shrunk best{.trial = examination.failure.value(), .unstable = examination.ruling.unstable};
  // A doubt about the reference as a whole is the same for every input.
  const bool is_about_reference = examination.trust == Trust::Level::suspect_reference ||
                                  examination.trust == Trust::Level::other_kind;
  try {
    shrink_and_confirm(tester, evidence,
                       is_about_reference ? Trust::Level::sound : examination.trust, patience,
                       best);
  } catch (const Stopped&) {  // the caller sees that for itself
  }
  return best;
}

}  // namespace puri
