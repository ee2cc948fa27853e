#include "judge/investigate.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/compare.hpp"
#include "judge/habits.hpp"
#include "judge/pattern.hpp"
#include "judge/texts.hpp"
#include "shrink/shrink.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_shrinking_effort = 3000;
constexpr std::chrono::seconds most_shrinking_time{30};

struct OutOfEffort {};

// The task's own inputs of fewer than `size` bytes, smallest first. A pack has to generate them,
// so this gives up at the deadline.
std::vector<std::string> own_inputs(const Runner& runner, std::size_t size,
                                    Clock::time_point deadline) {
  const Workshop& workshop = runner.workshop;
  std::vector<std::string> inputs;
  std::mutex mutex;
  find_first(0, runner.task.case_count, workshop.jobs, workshop.stop,
             [&](std::size_t i, const Stop& /*stop*/) {
               if (auto test = runner.task.case_at(i); test && test->input.size() < size) {
                 const std::lock_guard lock(mutex);
                 inputs.push_back(std::move(test->input));
               }
               return Clock::now() > deadline;
             });
  std::ranges::sort(inputs, is_simpler);
  return inputs;
}

// Whether fresh processes do the same again.
bool repeats(const Runner& runner, const Trial& trial, int times) {
  for (int i = 0; i < times; ++i) {
    const Trial again = runner.run(trial.test, runner.workshop.stop);
    if (!again.fails_like(trial)) return false;
    if (trial.verdict == Verdict::WA && again.outcome.output != trial.outcome.output) return false;
  }
  return true;
}

void shrink_counterexample(const Runner& runner, Evidence& evidence, Judgement& judgement) {
  const Trial original = *judgement.counterexample;
  const auto deadline = Clock::now() + most_shrinking_time / (original.is_costly() ? 10 : 1);
  const std::size_t most = evidence.effort() + most_shrinking_effort;
  const FirstFailing first_failing = [&](std::span<const std::string> candidates) {
    throw_if(runner.workshop.stop);
    if (evidence.effort() > most || Clock::now() > deadline) throw OutOfEffort();
    runner.workshop.progress(msg::shrinking(grouped(judgement.counterexample->test.input.size()),
                                            evidence.trials().size()));
    const auto found = evidence.search(candidates, [&](const Trial& trial) {
      if (trial.fails_like(original)) return true;
      if (Clock::now() > deadline) throw OutOfEffort();
      return false;
    });
    if (found) judgement.counterexample = *evidence.find(candidates[*found]);
    return found;
  };
  try {
    // A small designed case is a better start than a sample, from which no one step may lead down.
    runner.workshop.progress(msg::seeking_smaller());
    auto starts =
        own_inputs(runner, original.test.input.size() + 1, Clock::now() + most_shrinking_time / 4);
    std::erase_if(
        starts, [&](const std::string& input) { return !is_simpler(input, original.test.input); });
    first_failing(starts);
    judgement.words_before_shrinking = words_of(judgement.counterexample->test.input).size();
    if (const Text reason = runner.task.why_not_shrunk ? runner.task.why_not_shrunk() : Text();
        !reason.empty()) {
      judgement.hints.push_back(reason);
      return;
    }
    std::string best = judgement.counterexample->test.input;
    shrink(best, runner.task.simplify, first_failing);
    judgement.fully_shrunk = true;
  } catch (const OutOfEffort&) {
    judgement.hints.push_back(msg::shrinking_capped());
  }
}

Text pattern_of(const Runner& runner, Evidence& evidence) {
  const Task& task = runner.task;
  if (!task.measure) return {};
  runner.workshop.progress(msg::seeking_pattern());
  const std::vector<std::string> inputs = own_inputs(runner, SIZE_MAX, Clock::time_point::max());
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

Crash consult_sanitizer(const Runner& runner, const SourceFile& source, Judgement& judgement) {
  Trial& counterexample = *judgement.counterexample;
  if (source.language.sanitize.empty() || counterexample.verdict == Verdict::OLE) return {};
  const Program checked = build(runner.workshop, source, {.sanitize = true});
  if (checked.error) return {};
  Runner checker(runner.workshop, runner.task, checked);
  checker.input_file = runner.input_file;
  checker.launch.environment.emplace_back(
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1");
  // Room for the sanitizer's own memory, and a stack that overflows well within it.
  checker.launch.limits.stack_kb = runner.launch.limits.memory_kb / 2;
  checker.launch.limits.memory_kb = 2 * runner.launch.limits.memory_kb + (256 << 10);
  Crash finding = read_sanitizer(
      source.language, checker.run(counterexample.test, runner.workshop.stop).outcome.errors);
  // Frames are larger in this build, so its overflow says nothing of a program that ran to the end.
  if (finding.is_too_deep() && counterexample.verdict == Verdict::WA) return {};
  if (counterexample.verdict == Verdict::RE && counterexample.crash.line == 0) {
    counterexample.crash.line = finding.line;
    if (counterexample.crash.detail.empty()) counterexample.crash.detail = finding.detail;
  } else if (!finding.detail.empty() && finding.line > 0 && counterexample.verdict != Verdict::RE) {
    judgement.hints.push_back(msg::sanitizer_hint(finding.line, printable(finding.detail)));
  }
  return finding;
}

void describe_failure(const SourceFile& source, const Program& program, Judgement& judgement) {
  Trial& trial = *judgement.counterexample;
  trial.outcome.errors = in_users_terms(trial.outcome.errors, source, program);
  if (const Crash& crash = trial.crash; !crash.name.empty()) {
    const Text place = crash.line == 0
                           ? crash.name
                           : msg::crash_at(crash.name, source.path.filename().string(), crash.line);
    const std::string detail = crash.detail.starts_with(crash.name + ": ")
                                   ? crash.detail.substr(crash.name.size() + 2)
                                   : crash.detail;
    judgement.message = join({place, detail == crash.name ? "" : detail}, ": ");
  }
  if (trial.verdict == Verdict::WA && same_words(trial.test.answer, trial.outcome.output)) {
    judgement.hints.push_back(msg::only_whitespace());
  }
  if (trial.outcome.exceeded == Exceeded::wall) judgement.hints.push_back(msg::it_waited());
}

std::string in_users_terms(const std::string& text, const SourceFile& source,
                           const Program& program) {
  const std::string& copy = source.language.source;
  const std::string shorter = replace_all(text, (program.entry.folder / copy).string(), copy);
  return replace_all(shorter, copy, compose(source.path.filename().string()));
}

}  // namespace puri
