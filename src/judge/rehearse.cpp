#include "judge/rehearse.hpp"

#include "base/unicode.hpp"
#include "judge/describe.hpp"
#include "judge/habits.hpp"
#include "judge/texts.hpp"

namespace puri {

Rehearsal rehearse(const Workshop& workshop, const Task& task, const SourceFile& source,
                   const std::vector<Case>& cases, const std::string& input_file) {
  const Program program = build(workshop, source);
  Rehearsal rehearsal{begin_judgement(task, source, program)};
  if (program.error) return rehearsal;
  Runner runner(workshop, task, program);
  runner.input_file = input_file;
  runner.keeps_all_output = true;
  for (const Case& test : cases) {
    workshop.progress(msg::running_case(rehearsal.trials.size() + 1, cases.size()));
    Judgement one{.counterexample = runner.run_alone(test)};
    const Trial& trial = *one.counterexample;
    count_trial(rehearsal.judgement, trial);
    if (trial.verdict == Verdict::RE && trial.crash.line == 0)
      consult_sanitizer(runner, source, one);
    if (trial.failed() && rehearsal.judgement.verdict == Verdict::AC) {
      rehearsal.judgement.verdict = trial.verdict;
      if (const auto habit = reads_local_file(runner, source, trial))
        rehearsal.judgement.notes.push_back(habit->text);
    }
    describe_failure(source, program, one);

    rehearsal.remarks.push_back(join({printable_text(one.message), join(one.hints, "\n")}, "\n"));
    rehearsal.trials.push_back(trial);
    // The other cases would most likely take as long to say the same.
    if (trial.verdict == Verdict::TLE) break;
  }
  for (const Text& note : task.notes ? task.notes() : std::vector<Text>())
    rehearsal.judgement.notes.push_back(note);
  return rehearsal;
}

}  // namespace puri
