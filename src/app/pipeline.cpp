#include "app/pipeline.hpp"

#include "diagnose/investigate.hpp"
#include "program/sandbox_runner.hpp"
#include "store/counterexamples.hpp"

namespace puri {
namespace {

// Losing the copy is no reason to lose the verdict.
void keep_counterexample(const CounterexampleFile& file, bool retry, Judgement& judgement) {
  Counterexample& counterexample = *judgement.counterexample;
  try {
    counterexample.saved_at = file.write(counterexample.test.input);
    counterexample.will_retry = retry && counterexample.test.kind != CaseKind::unanswered;
  } catch (const SystemError& error) {
    judgement.findings.push_back(Finding::note("not-saved", error.text));
  }
}

Judgement judge_program(const Toolbox& toolbox, const Problem& problem, const Program& program,
                        const JudgeOptions& options, const RunContext& context) {
  if (program.error) return {{.verdict = Verdict::CE, .compiler_text = *program.error}};
  const CounterexampleFile kept(toolbox.cache(), problem.id(), problem.version(),
                                program.source.path);
  std::vector<std::string> first = options.first_inputs;
  if (auto last = options.remember && options.retry ? kept.read() : std::nullopt)
    first.insert(first.begin(), std::move(*last));

  const SandboxRunner runner(toolbox, program, problem.info().limits);
  const Tester tester{problem, runner, context, options.input_file};
  const Examination examination = run_cases(tester, first);
  Judgement judgement = options.reveal == Reveal::verdict
                            ? as_examined(examination)
                            : investigate(tester, program.source, examination);
  if (judgement.counterexample && options.remember && toolbox.cache().lasting())
    keep_counterexample(kept, options.retry, judgement);
  return judgement;
}

}  // namespace

Report judge_source(const Toolbox& toolbox, const Problem& problem, const SourceFile& source,
                    const JudgeOptions& options, const RunContext& context) {
  const Program program = build(toolbox, source, Variant::usual, context);
  Judgement judgement = judge_program(toolbox, problem, program, options, context);
  const Findings notes = first_notes(source);
  judgement.findings.insert(judgement.findings.begin(), notes.begin(), notes.end());
  return report_of(submission_of(problem, source), std::move(judgement), options.reveal);
}

}  // namespace puri
