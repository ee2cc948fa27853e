#include "diagnose/run_samples.hpp"

#include "diagnose/generic_mistakes.hpp"
#include "diagnose/one_run.hpp"

namespace puri {

SampleRuns run_samples(Tester tester, const SourceFile& source, const std::vector<Case>& cases) {
  tester.keeps_all_output = true;
  SampleRuns all;
  for (const Case& test : cases) {
    tester.context.progress(
        {.phase = Phase::running_cases, .done = all.runs.size() + 1, .total = cases.size()});
    Trial trial = tester.run(test, Pace::alone);
    if (trial.failed() && all.ruling.verdict == Verdict::AC) {
      if (const auto mistake = reads_local_file(tester, source, trial))
        all.notes.push_back(*mistake);
    }
    all.ruling.count(trial);
    add_findings(all.notes, notes_on(trial.run));
    if (trial.verdict == Verdict::RE && !trial.run.crash.line)
      trial.run.crash = located_crash(trial, run_checked(tester, trial).value_or(Crash()));
    Findings hints = hints_on(trial, {});
    all.runs.push_back({std::move(trial), std::move(hints)});
    // The other cases would most likely take as long to say the same.
    if (all.runs.back().trial.verdict == Verdict::TLE) break;
  }
  return all;
}

}  // namespace puri
