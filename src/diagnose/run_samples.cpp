#include "diagnose/run_samples.hpp"

#include "diagnose/faults.hpp"
#include "diagnose/generic_mistakes.hpp"
#include "diagnose/one_run.hpp"

namespace puri {

SampleRuns run_samples(Tester tester, const SourceFile& source, const std::vector<Case>& cases) {
  tester.keeps_all_output = true;
  SampleRuns all;
  std::vector<Trial> passed;
  for (const Case& test : cases) {
    tester.context.progress(
        {.phase = Phase::running_cases, .done = all.runs.size() + 1, .total = cases.size()});
    Trial trial = tester.run(test, Pace::alone);
    if (trial.verdict == Verdict::WA && test.kind == CaseKind::saved) {
      const Response trust = tester.problem.verify_answer(test, tester.context);
      if (!trust.ok()) throw BrokenProblem({}, trust.caveats);
    }
    const bool is_first_failure = trial.failed() && all.ruling.verdict == Verdict::AC;
    if (is_first_failure) add_findings(all.notes, uses_local_files(tester, source, trial));
    all.ruling.count(trial);
    add_findings(all.notes, notes_on(trial.run));
    const Crash checked = trial.failed() ? find_fault(tester, trial, passed) : Crash();
    if (!trial.failed()) passed.push_back(trial);
    trial.run.crash = located_crash(trial, checked);
    all.runs.push_back(
        {trial, difference_in(tester.problem, trial), hints_on(source, trial, checked)});
    // The other cases would most likely take as long to say the same.
    if (all.runs.back().trial.verdict == Verdict::TLE) break;
  }
  return all;
}

}  // namespace puri
