#include "app/judge.hpp"

#include <ctime>

#include "app/attempts.hpp"
#include "app/browse.hpp"
#include "app/exam.hpp"
#include "app/pipeline.hpp"
#include "app/texts.hpp"
#include "problems/pack/problem.hpp"

namespace puri {
namespace {

std::string problem_in_path(const Toolbox& toolbox, const Catalogue& catalogue,
                            const ProgramChoice& program) {
  const fs::path& source = program.source;
  const Inference inference = catalogue.infer(source);
  if (inference.candidates.size() == 1) return inference.candidates.front();
  Text advice = inference.candidates.empty() ? advice_without_problem(toolbox, program) : Text();
  if (advice.empty())
    advice = inference.unknown_number.empty() ? msg::name_the_problem(shown(source))
                                              : msg::packs_exist();
  throw UsageError(shown(source) + ": " + why_unclear(inference) + "\n" + advice);
}

ProblemFiles files_of(const StressRequest& request, const Toolbox& toolbox) {
  ProblemFiles files{.id = "stress",
                     .limits = request.limits,
                     .generated_cases = request.cases,
                     .tolerance = request.tolerance,
                     .forgives_reals = true};
  const auto part = [&](const fs::path& given) -> fs::path {
    if (given.empty()) return {};
    fs::path file = readable_file(given);
    language_of_part(toolbox, file);
    add_headers(files, file.parent_path());
    return file;
  };
  files.references = {part(request.reference)};
  if (!request.generator.empty()) files.generators = {part(request.generator)};
  if (request.format) files.format = request.format->text;
  files.validator = part(request.validator);
  files.checker = part(request.checker);
  return files;
}

// It is not worth losing a verdict for.
std::optional<doc::Walkthrough> walkthrough_if_able(const Tutor& tutor, const std::string& input,
                                                    const Client& client) {
  try {
    doc::Walkthrough walkthrough = walkthrough_of(tutor, input, client.context);
    // A model solution would give away far more than any level does.
    walkthrough.listings.clear();
    return walkthrough;
  } catch (const SystemError& error) {
    client.notify({msg::not_explained(error.text)});
  } catch (const Stopped&) {
  }
  return std::nullopt;
}

}  // namespace

JudgeResult judge_file(const Session& session, const JudgeRequest& request, const Client& client) {
  const Toolbox& toolbox = toolbox_for(session, client);
  const Catalogue catalogue = session.catalogue();
  if (!request.program.saved) require_readable(request.program.source);
  ProblemChoice choice = request.problem;
  choice.name = choice.name.empty() ? problem_in_path(toolbox, catalogue, request.program)
                                    : catalogue.settled(choice.name, request.program.source);
  const auto problem = session.open(catalogue, choice);
  const SourceFile source = read_program(toolbox, request.program, *problem);

  // What is handed in before the time is up counts, however long it takes to judge.
  const std::int64_t handed_in = std::time(nullptr);
  const std::int64_t exam_left = exam_seconds_left(problem->id);
  const Reveal reveal = exam_left > 0 ? Reveal::verdict : request.reveal;
  if (exam_left > 0) client.notify({msg::only_verdict_in_exam((exam_left + 59) / 60)});
  const JudgeOptions options{.first_inputs = saved_inputs(*problem, client),
                             .input_file = request.program.input_file,
                             .reveal = reveal,
                             .search_time = request.search_time,
                             .on_verdict = request.on_verdict,
                             .hunt = request.hunt,
                             .generated_cases = choice.generated_cases};
  JudgeResult result{judge_source(toolbox, *problem, source, options, client.context),
                     source.saved};
  if (request.is_recorded) remember_attempt(result.report, source.saved, request.repeat, client);
  if (exam_left > 0) {
    note_in_exam({.kind = ExamEvent::Kind::judged,
                  .problem = problem->id,
                  .time = handed_in,
                  .solves = headline_of(result.report.ruling).tone == Tone::good,
                  .file = readable_name(fs::absolute(source.path)),
                  .language = source.language.name},
                 client, source.saved);
  }
  const auto& counterexample = result.report.counterexample;
  if (request.with_walkthrough && reveal >= Reveal::hint && counterexample &&
      problem->teaching->can_explain())
    result.walkthrough =
        walkthrough_if_able(*problem->teaching->tutor(), counterexample->test.input, client);
  return result;
}

Report stress_file(const Session& session, const StressRequest& request, const Client& client) {
  const Toolbox& toolbox = toolbox_for(session, client);
  const auto problem =
      problem_of_files(toolbox, session.catalogue().with_headers(files_of(request, toolbox)));
  if (request.format) (void)format_of(*request.format, problem->parameters());
  const SourceFile source = read_program(toolbox, request.program, *problem);
  if (has_finding(source.notes, ids::function_not_called))
    throw UsageError(msg::reference_is_no_function(shown(source.path), shown(request.reference)));
  // One file may be stressed against many problems, so an old counterexample need not fit this one.
  return judge_source(toolbox, *problem, source,
                      {.reveal = request.reveal,
                       .search_time = request.search_time,
                       .retry = false,
                       .on_verdict = request.on_verdict,
                       .hunt = request.hunt,
                       .generated_cases = request.cases},
                      client.context);
}

}  // namespace puri
