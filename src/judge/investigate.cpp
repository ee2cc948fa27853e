#include "judge/investigate.hpp"

#include <algorithm>

#include "judge/describe.hpp"
#include "judge/habits.hpp"
#include "judge/pattern.hpp"
#include "judge/shrinking.hpp"
#include "judge/texts.hpp"

namespace puri {
namespace {

// Whether fresh processes do the same again.
bool repeats(const Runner& runner, const Trial& trial, int times) {
  for (int i = 0; i < times; ++i) {
    const Trial again = runner.run(trial.test, runner.workshop.stop);
    if (!again.fails_like(trial)) return false;
    if (trial.verdict == Verdict::WA && again.outcome.output != trial.outcome.output) return false;
  }
  return true;
}

Text pattern_of(const Runner& runner, Evidence& evidence) {
  const Task& task = runner.task;
  if (!task.measure) return {};
  runner.workshop.progress(msg::seeking_pattern());
  const std::vector<std::string> inputs = own_inputs(runner, SIZE_MAX, std::chrono::hours(1));
  // If a spread of the cases all fail, the rest will tell nothing more.
  std::vector<std::string> spread;
  for (std::size_t i = 0; i < inputs.size(); i += 10) spread.push_back(inputs[i]);
  if (evidence.gather(spread) && !std::ranges::all_of(evidence.trials(), &Trial::failed))
    evidence.gather(inputs);
  std::vector<Observation> observations;
  for (const Trial& trial : evidence.trials()) {
    observations.push_back({task.measure(trial.test.input), trial.test.answer, trial.failed()});
  }
  return find_pattern(observations);
}

// With a huge stack, endless recursion runs out of memory before it overflows.
Crash crash_on_small_stack(Runner runner, const Case& test) {
  const Words& swap = runner.program.language.small_stack;
  if (swap.size() != 2) return {};
  std::ranges::replace(runner.launch.command, swap[0], swap[1]);
  return runner.run(test, runner.workshop.stop).crash;
}

void explain_failure(const Runner& runner, const SourceFile& source, Evidence& evidence,
                     Judgement& judgement) {
  const Task& task = runner.task;
  const Trial& counterexample = *judgement.counterexample;
  auto& diagnosis = judgement.diagnosis;
  runner.workshop.progress(msg::diagnosing());
  // A program that builds too much or never ends is slow to probe, and no model describes it.
  const bool can_probe = !counterexample.is_costly() && !judgement.unstable;
  if (!diagnosis && can_probe) diagnosis = output_habit(task, evidence, counterexample);
  if (!diagnosis && can_probe) diagnosis = match_model(task, evidence, counterexample);
  if (!diagnosis || counterexample.verdict == Verdict::RE) {
    const Crash finding = counterexample.verdict == Verdict::MLE && source.language.sanitize.empty()
                              ? crash_on_small_stack(runner, counterexample.test)
                              : consult_sanitizer(runner, source, judgement);
    if (!diagnosis) diagnosis = match_symptoms(task, evidence, counterexample, finding);
  }
  if (!diagnosis && can_probe) judgement.pattern = pattern_of(runner, evidence);
}

// The same runner with less patience, so that a few inputs that hang cannot hold up the search.
Runner impatient(Runner runner, const Judgement& judgement) {
  ProcessLimits& limits = runner.launch.limits;
  limits.cpu_ms = std::min(limits.cpu_ms, 1000 + 10 * judgement.time_ms);
  limits.wall_ms = limits.cpu_ms + 1000;
  // A shortcut is of use only if the program fails there as it does in a fresh process.
  const Trial& first = *judgement.counterexample;
  if (runner.shortcut && (first.is_costly() ||
                          !runner.run_quickly(first.test, runner.workshop.stop).fails_like(first)))
    runner.shortcut.reset();
  return runner;
}

}  // namespace

void investigate(const Runner& runner, const SourceFile& source, std::vector<Trial> passed,
                 Judgement& judgement) {
  const Trial first = *judgement.counterexample;
  try {
    Evidence evidence(impatient(runner, judgement));
    for (Trial& trial : passed) evidence.add(std::move(trial));
    evidence.add(first);
    judgement.unstable = !first.is_costly() && !repeats(runner, first, 2);
    if (!judgement.unstable && first.verdict != Verdict::TLE) {
      shrink_counterexample(runner, evidence, judgement);
      // Right at a limit, a failure may come and go. That is no fault of the program's.
      if (!repeats(runner, *judgement.counterexample, first.is_costly() ? 1 : 3)) {
        judgement.unstable = !first.is_costly();
        judgement.counterexample = first;
        judgement.fully_shrunk = false;
      }
    }
    judgement.diagnosis = reads_local_file(runner, source, *judgement.counterexample);
    explain_failure(runner, source, evidence, judgement);
  } catch (const Stopped&) {
    judgement.interrupted = true;
  }
  if (judgement.unstable) judgement.pattern = msg::unstable();
}

}  // namespace puri
