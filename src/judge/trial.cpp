#include "judge/trial.hpp"

namespace puri {
namespace {

constexpr std::size_t most_output_kept = 64 << 10;

RunRequest request_for(const Tester& tester, const Case& test, Pace pace) {
  // Room for debug lines and for another right answer, yet little enough to end a flood at once.
  const std::int64_t output_bytes =
      test.kind == CaseKind::unanswered ? largest_case : (16 << 20) + 2 * std::ssize(test.answer);
  return {test.input, pace, output_bytes, tester.files, tester.most_cpu_ms};
}

// AC if it ended well, whatever it printed.
Verdict verdict_of_ending(const Execution& run) {
  if (run.exceeded == Exceeded::cpu || run.exceeded == Exceeded::wall) return Verdict::TLE;
  if (run.exceeded == Exceeded::memory ||
      (!run.clean() && run.crash.kind == CrashKind::out_of_memory))
    return Verdict::MLE;
  if (run.exceeded == Exceeded::output) return Verdict::OLE;
  return run.clean() ? Verdict::AC : Verdict::RE;
}

}  // namespace

Trial Tester::run(Case test, Pace pace, const Stop& stop) const {
  Trial trial{std::move(test)};
  trial.run = runner.run(request_for(*this, trial.test, pace), stop);
  trial.verdict = verdict_of_ending(trial.run);
  std::string& output = trial.run.output;
  if (!trial.failed() && trial.test.kind != CaseKind::unanswered) {
    Response check = problem.oracle->check(trial.test, output, context);
    if (check.status == Status::broken) throw BrokenProblem({}, check.caveats);
    if (check.ok()) {
      trial.excuse = std::move(check.caveats);
    } else {
      trial.verdict = Verdict::WA;
    }
  }
  const std::size_t kept = most_output_kept + 2 * trial.test.answer.size();
  trial.output_cut = output.size() > kept && !keeps_all_output;
  if (trial.output_cut) output = output.substr(0, kept);
  return trial;
}

std::optional<Inspected> Tester::inspect(Inspection inspection, const Case& test) const {
  return runner.inspect(inspection, request_for(*this, test, Pace::fresh), context);
}

}  // namespace puri
