#include "judge/trial.hpp"

namespace puri {
namespace {

constexpr std::size_t most_output_kept = 64 << 10;

RunRequest request_for(const Tester& tester, const Case& test, Pace pace) {
  // Room for debug lines and for another right answer, yet little enough to end a flood at once.
  const std::int64_t output_bytes =
      test.kind == CaseKind::unanswered ? largest_case : (16 << 20) + 2 * std::ssize(test.answer);
  return {test.input,        pace, output_bytes, tester.input_file, tester.output_file,
          tester.most_cpu_ms};
}

Verdict verdict_of(const Tester& tester, const Case& test, const Execution& run) {
  if (run.exceeded == Exceeded::cpu || run.exceeded == Exceeded::wall) return Verdict::TLE;
  if (run.exceeded == Exceeded::memory ||
      (!run.clean() && run.crash.kind == CrashKind::out_of_memory))
    return Verdict::MLE;
  if (run.exceeded == Exceeded::output) return Verdict::OLE;
  if (!run.clean()) return Verdict::RE;
  if (test.kind == CaseKind::unanswered) return Verdict::AC;
  const Response check = tester.problem.check(test, run.output, tester.context);
  if (check.status == Status::broken) throw BrokenProblem({}, check.caveats);
  return check.ok() ? Verdict::AC : Verdict::WA;
}

}  // namespace

Trial Tester::run(Case test, Pace pace, const Stop& stop) const {
  Execution execution = runner.run(request_for(*this, test, pace), stop);
  const Verdict verdict = verdict_of(*this, test, execution);
  const std::size_t kept = most_output_kept + 2 * test.answer.size();
  const bool cut = execution.output.size() > kept && !keeps_all_output;
  if (cut) execution.output = execution.output.substr(0, kept);
  return {std::move(test), std::move(execution), verdict, cut};
}

std::optional<Inspected> Tester::inspect(Inspection inspection, const Case& test) const {
  return runner.inspect(inspection, request_for(*this, test, Pace::fresh), context);
}

}  // namespace puri
