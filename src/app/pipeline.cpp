#include "app/pipeline.hpp"

#include <fmt/format.h>

#include "app/kept_results.hpp"
#include "app/texts.hpp"
#include "app/trace.hpp"
#include "departure/departure.hpp"
#include "diagnose/detectors.hpp"
#include "diagnose/investigate.hpp"
#include "hunt/shortening.hpp"
#include "program/compile_advice.hpp"
#include "program/inspectors.hpp"
#include "program/language_support.hpp"
#include "program/sandbox_runner.hpp"
#include "repair/classics.hpp"
#include "repair/repair.hpp"
#include "store/counterexamples.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// Losing the copy is no reason to lose the verdict.
Judgement with_saved_counterexample(const CounterexampleFile& file, bool retry,
                                    Judgement judgement) {
  Counterexample& counterexample = *judgement.counterexample;
  try {
    const Case& test = counterexample.test;
    counterexample.saved_at =
        file.write(test.input, {test.made_from, test.has_stored_answer ? "" : test.source});
    counterexample.will_retry = retry && counterexample.test.kind != CaseKind::unanswered;
  } catch (const SystemError& error) {
    judgement.findings.push_back(Finding::note(ids::not_saved, error.text));
  }
  return judgement;
}

Judgement with_description(const Hunt& hunt, Judgement judgement) {
  try {
    add_findings(judgement.findings, hunt.describe(judgement.counterexample->test));
  } catch (const Stopped&) {
    judgement.interrupted = true;
  }
  return judgement;
}

Judgement with_classic_slip(const repair::Task& task, Judgement judgement) {
  if (judgement.interrupted || judgement.ruling.unstable) return judgement;
  try {
    if (auto slip = repair::find_classic_slip(task, judgement))
      judgement.findings.push_back(std::move(*slip));
  } catch (const Stopped&) {
    judgement.interrupted = true;
  } catch (const SystemError&) {  // the verdict stands, and the rest of the report is whole
    judgement.cut_short = true;
  }
  return judgement;
}

void announce(const Problem& problem, const SourceFile& source, const Ruling& ruling,
              const JudgeOptions& options) {
  if (options.on_verdict)
    options.on_verdict(report_of(submission_of(problem, source), {ruling}, Reveal::verdict));
}

// Cases that vanish or change half way could acquit a wrong program, or convict a right one.
Examination examine(const Tester& tester, const std::vector<SavedInput>& first, Hunt& hunt,
                    HuntTime time) {
  const auto require_unchanged = [&] {
    if (tester.problem.has_changed())
      throw SystemError(msg::problem_changed(shown(tester.problem.id)));
  };
  try {
    Examination examination = hunt.run(run_cases(tester, first), time);
    require_unchanged();
    return examination;
  } catch (const BrokenProblem&) {
    require_unchanged();
    throw;
  }
}

Report judge_refused(const Toolbox& toolbox, const Problem& problem, const Program& program,
                     const JudgeOptions& options, const RunContext& context) {
  Judgement judgement{ruling_on_refusal(program)};
  announce(problem, program.source, judgement.ruling, options);
  judgement.findings = advice_on_refusal(toolbox, program, context);
  return report_of(submission_of(problem, program.source), std::move(judgement), options.reveal);
}

// The verdict has been announced, and stands whatever becomes of this.
Findings warnings_of_luck(const Toolbox& toolbox, const Tester& tester, const SourceFile& source,
                          const Examination& examination) {
  if (!source.language.support->running.has_undefined_behaviour) return {};
  try {
    build_ahead(toolbox, source, Variant::sanitized, tester.context);
    return check_luck(tester, examination);
  } catch (const Stopped&) {
    return {};
  } catch (const SystemError& trouble) {
    return {Finding::note(ids::machine_trouble, msg::luck_not_checked(trouble.text))};
  }
}

Sequel<Repair> repair_of(const Toolbox& toolbox, const Tester& tester, const SourceFile& source,
                         const JudgeOptions& options, const Judgement& judgement,
                         const States& states) {
  // A fix gets only a brief hunt, since it has to fit into the time of the search.
  const HuntTime time = hunt_time(options.hunt);
  const auto hunt_mended = [&](const Tester& mended, const SourceFile& edited, Examination passed) {
    return Hunt(toolbox, mended, edited)
        .run(std::move(passed), time == std::chrono::seconds(0) ? time : HuntTime());
  };
  Words conditions = conditions_of(tester.problem, source, options);
  conditions.insert(conditions.end(), {"repair", source.saved, judgement.counterexample->test.input,
                                       judgement.counterexample->output,
                                       std::to_string(options.search_time.count())});
  // These steer the search, and may be fewer if their own stage ran out of time.
  for (const Finding& finding : judgement.findings) {
    if (finding.line) conditions.push_back(fmt::format("{} {}", finding.id.name, *finding.line));
  }
  for (const auto& [line, weight] : states.leads) conditions.push_back(std::to_string(line));
  return kept_repair(toolbox.cache(), conditions, tester.context.stop, [&] {
    return find_repair({toolbox, tester, source, options.first_inputs, hunt_mended, states.leads},
                       options.search_time, judgement);
  });
}

SharedTracing opening_at(const std::optional<Departure>& departure, trace::Tracing tracing) {
  if (departure && departure->step < tracing.own.steps.size())
    tracing.own.departure = departure->step;
  return std::make_shared<const trace::Tracing>(std::move(tracing));
}

Report judge_program(const Toolbox& toolbox, const Problem& problem, const Program& program,
                     const JudgeOptions& options, const RunContext& context) {
  const CounterexampleFile kept(toolbox.cache(), problem.id, problem.version, program.source.path);
  std::vector<SavedInput> first;
  if (auto last = options.remember && options.retry ? kept.read() : std::nullopt) {
    auto [made_from, source] = kept.making();
    first.push_back({.text = std::move(*last),
                     .made_from = made_from,
                     .source = std::move(source),
                     .is_retry = true});
  }
  first.insert(first.end(), options.first_inputs.begin(), options.first_inputs.end());

  const SandboxRunner runner(toolbox, program, problem.info().limits);
  const Tester tester = tester_for(problem, runner, program.source, options.input_file, context);
  Hunt hunt(toolbox, tester, program.source);
  const Examination examination = examine(tester, first, hunt, hunt_time(options.hunt));
  announce(problem, program.source, examination.ruling, options);
  const std::chrono::seconds budget(toolbox.settings().diagnosis_seconds);
  // Only a learner who asks for the line is going to follow the run.
  const Ease ease = [&](const Tester& timed, const Trial& failure) {
    return options.reveal >= Reveal::line
               ? with_shorter_run(toolbox, timed, program.source, examination.passed, failure)
               : std::nullopt;
  };
  Judgement judgement = options.reveal == Reveal::verdict
                            ? as_examined(problem, program.source, examination)
                            : investigate(tester, program.source, examination, budget, ease);
  if (!examination.failure && options.remember && options.reveal >= Reveal::hint) {
    add_findings(judgement.findings,
                 warnings_of_luck(toolbox, tester, program.source, examination));
  }
  add_findings(judgement.findings, runner.troubles());
  const Submission submission = submission_of(problem, program.source);
  if (!judgement.counterexample) return report_of(submission, std::move(judgement), options.reveal);
  if (options.reveal > Reveal::verdict) judgement = with_description(hunt, std::move(judgement));
  if (options.reveal >= Reveal::hint)
    judgement = with_classic_slip({toolbox, tester, program.source}, std::move(judgement));
  if (options.remember && toolbox.cache().lasting())
    judgement = with_saved_counterexample(kept, options.retry, std::move(judgement));

  Sequel<States> states;
  if (options.reveal >= Reveal::line && !judgement.interrupted)
    states = find_departure(toolbox, tester, program.source, judgement);
  Sequel<Repair> repair;
  if (options.reveal >= Reveal::line && !judgement.interrupted && !states.interrupted)
    repair = repair_of(toolbox, tester, program.source, options, judgement, states.value);
  // A folder's report keeps no trace, and needs one only to check a departure.
  const bool wants_trace = options.remember || (states.value.departure && repair.value.fix);
  Sequel<std::optional<trace::Tracing>> traced;
  if (options.reveal >= Reveal::trace && wants_trace && !judgement.interrupted &&
      !states.interrupted && !repair.interrupted)
    traced = trace_failure(toolbox, tester, program.source, judgement.counterexample->test,
                           repair.value.fix);
  if (traced.value) states.value = checked_by_twin(std::move(states.value), *traced.value);
  Sequel<SharedTracing> tracing{.notes = traced.notes, .interrupted = traced.interrupted};
  if (traced.value && options.remember)
    tracing.value = opening_at(states.value.departure, std::move(*traced.value));
  return report_of(submission, std::move(judgement), options.reveal, std::move(repair),
                   std::move(tracing), std::move(states));
}

}  // namespace

Report judge_source(const Toolbox& toolbox, const Problem& problem, const SourceFile& source,
                    const JudgeOptions& options, const RunContext& context) {
  const Background parts(context,
                         [&](const RunContext& ahead) { (void)problem.cases->prepare(ahead); });
  // This studies the validator, which is one long line of runs, while the other cases go by.
  const Background study(context,
                         [&](const RunContext& ahead) { (void)problem.cases->made_count(ahead); });
  // Right or wrong, such a program nearly always gets a run under the sanitizers.
  const Background checks(context, [&](const RunContext& ahead) {
    if (options.remember && options.reveal >= Reveal::hint &&
        source.language.support->running.has_undefined_behaviour)
      inspector_for(Inspection::checks, {toolbox, {source}, problem.info().limits, ahead});
  });
  const auto for_next_edit = [&](const RunContext& ahead) {
    if (options.remember && context.jobs > 1) build_ahead(toolbox, source, Variant::usual, ahead);
  };
  const Background headers(context, for_next_edit);
  const Program program = build(toolbox, source, Variant::usual, context);
  Report report = program.error ? judge_refused(toolbox, problem, program, options, context)
                                : judge_program(toolbox, problem, program, options, context);
  try {
    if (!program.error) for_next_edit(context);
  } catch (const Stopped&) {  // the judgement is whole without it
  }
  const Findings notes = first_notes(source);
  report.findings.insert(report.findings.begin(), notes.begin(), notes.end());
  return report;
}

}  // namespace puri
