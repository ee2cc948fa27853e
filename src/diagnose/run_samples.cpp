#include "diagnose/run_samples.hpp"

#include "diagnose/detectors.hpp"
#include "judge/confirm.hpp"

namespace puri {

SampleRuns run_samples(Tester tester, const SourceFile& source, const std::vector<Case>& cases) {
  tester.keeps_all_output = true;
  SampleRuns all;
  std::vector<Trial> passed;
  for (const Case& test : cases) {
    tester.context.progress(
        {.phase = Phase::running_cases, .done = all.runs.size() + 1, .total = cases.size()});
    Trial trial = tester.run(test, Pace::alone);
    const Trust trust = trial.failed()
                            ? tester.problem.oracle->verify(test, charge_of(trial), tester.context)
                            : Trust();
    const bool is_first_failure = trial.failed() && all.ruling.verdict == Verdict::AC;
    if (is_first_failure) add_findings(all.notes, uses_local_files(tester, source, trial));
    all.ruling.count(trial);
    add_findings(all.notes, notes_of(trial.excuse));
    add_findings(all.notes, notes_on(trial.run));
    const Crash checked = trial.failed() ? find_fault(tester, trial, passed) : Crash();
    if (!trial.failed()) passed.push_back(trial);
    trial.run.crash = located_crash(trial, checked);
    all.runs.push_back(
        {trial, difference_in(tester.problem, trial), hints_on(source, trial, checked)});
    Trial& shown = all.runs.back().trial;
    if (trust.level != Trust::Level::sound) {
      shown.verdict = Verdict::UNSURE;
      add_findings(all.notes, {note_of_doubt(trust)});
    }
    if (shown.failed()) all.ruling.convict(shown);
    // The other cases would most likely take as long to say the same.
    if (trial.verdict == Verdict::TLE) break;
  }
  all.not_run = cases.size() - all.runs.size();
  return all;
}

}  // namespace puri
