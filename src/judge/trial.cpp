#include "judge/trial.hpp"

#include <algorithm>
#include <array>

#include "judge/compare.hpp"

namespace puri {
namespace {

constexpr std::size_t most_output_kept = 64 << 10;

Verdict verdict_of(Exceeded exceeded) {
  switch (exceeded) {
    case Exceeded::cpu:
    case Exceeded::wall:
      return Verdict::TLE;
    case Exceeded::memory:
      return Verdict::MLE;
    case Exceeded::output:
      return Verdict::OLE;
    default:
      return Verdict::RE;
  }
}

}  // namespace

std::string verdict_code(Verdict verdict) {
  return std::array{"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE"}.at(
      static_cast<std::size_t>(verdict));
}

Outcome Runner::start(Launch sized, const Case& test, const Stop& stop) const {
  // Room for debug lines and for another right answer, yet little enough to end a flood at once.
  sized.limits.output_bytes =
      test.kind == CaseKind::unanswered ? 128 << 20 : (16 << 20) + 2 * std::ssize(test.answer);
  return run_process(sized, test.input, stop,
                     input_file.empty() ? ScratchFiles{} : ScratchFiles{{input_file, test.input}});
}

Trial Runner::judged(Case test, Outcome outcome) const {
  Trial trial{std::move(test), std::move(outcome)};
  const std::string& output = trial.outcome.output;
  if (trial.outcome.clean()) {
    const bool right =
        trial.test.kind == CaseKind::unanswered ||
        (task.accepts ? task.accepts(trial.test, output) : same_output(trial.test.answer, output));
    trial.verdict = right ? Verdict::AC : Verdict::WA;
  } else if (trial.outcome.exceeded == Exceeded::nothing) {
    trial.crash = read_crash(program.language, trial.outcome);
    trial.verdict = trial.crash.is_out_of_memory() ? Verdict::MLE : Verdict::RE;
  } else {
    trial.verdict = verdict_of(trial.outcome.exceeded);
    if (trial.outcome.exceeded == Exceeded::threads) trial.crash.name = "TooManyThreads";
  }
  if (const std::size_t kept = most_output_kept + trial.test.answer.size();
      output.size() > kept && !keeps_all_output) {
    trial.outcome.output = output.substr(0, kept);
  }
  return trial;
}

Trial Runner::run(Case test, const Stop& stop) const {
  auto sharing = workshop.gate.together();
  Outcome outcome = start(launch, test, stop);
  sharing.unlock();
  return judged(std::move(test), std::move(outcome));
}

Trial Runner::run_quickly(Case test, const Stop& stop) const {
  if (!shortcut) return run(std::move(test), stop);
  // A shortcut changes what a run costs, so only light runs may keep its result.
  Launch modest = *shortcut;
  modest.limits.cpu_ms = std::min<std::int64_t>(launch.limits.cpu_ms / 4, 500);
  modest.limits.wall_ms = launch.limits.wall_ms / 4;
  auto sharing = workshop.gate.together();
  Outcome outcome = start(modest, test, stop);
  sharing.unlock();
  if (outcome.signal != 0 || outcome.cpu_ms > modest.limits.cpu_ms ||
      outcome.memory_kb > launch.limits.memory_kb / 2) {
    return run(std::move(test), stop);
  }
  Trial trial = judged(std::move(test), std::move(outcome));
  trial.by_shortcut = true;
  return trial;
}

Trial Runner::run_alone(Case test) const {
  auto exclusive = workshop.gate.alone();
  Outcome outcome = start(launch, test, workshop.stop);
  exclusive.unlock();
  return judged(std::move(test), std::move(outcome));
}

}  // namespace puri
