#include "app/run.hpp"

#include <ctime>

#include "app/exam.hpp"
#include "app/input.hpp"
#include "app/texts.hpp"
#include "problems/pack/problem.hpp"
#include "program/compile_advice.hpp"
#include "program/sandbox_runner.hpp"
#include "program/signature.hpp"
#include "store/saved_cases.hpp"

namespace puri {
namespace {

constexpr Limits limits_without_problem{.time_ms = 10'000, .memory_mb = 1024};

bool has_own_answer(const RunFileRequest& request) {
  return !request.expected.empty() || !request.problem.reference.empty();
}

// Null if no problem is known, and then `why` tells why not.
std::shared_ptr<const Problem> problem_for(const Session& session, const RunFileRequest& request,
                                           Text& why) {
  const Catalogue catalogue = session.catalogue();
  ProblemChoice choice = request.problem;
  if (choice.name.empty()) {
    const Inference inference = catalogue.infer(request.program.source);
    if (inference.candidates.size() != 1) {
      if (request.save) throw UsageError(msg::save_needs());
      why = why_unclear(inference);
      return nullptr;
    }
    choice.name = inference.candidates.front();
  } else {
    choice.name = catalogue.settled(choice.name, request.program.source);
  }
  return session.open(catalogue, choice);
}

// It has no more than the request gives it.
std::shared_ptr<const Problem> problem_of_request(const Toolbox& toolbox,
                                                  const RunFileRequest& request,
                                                  const SourceFile& source, const Text& why_unknown,
                                                  const Client& client) {
  ProblemFiles files{.limits = request.problem.limits.over(limits_without_problem),
                     .tolerance = request.problem.tolerance,
                     .forgives_reals = true};
  if (!request.problem.reference.empty())
    files.references = {readable_file(request.problem.reference)};
  const auto signature = function_in(source);
  const bool has_case = request.own_case || has_own_answer(request);
  // A reference says for itself whether this is a problem of functions.
  if (signature && has_case && files.references.empty() &&
      (!signature->runs_by_itself || has_own_answer(request)))
    files.parameters = signature->parameters;
  const Text advice = has_case ? Text() : advice_without_problem(toolbox, request.program);
  if (signature && !signature->runs_by_itself && !has_case) throw UsageError(advice);
  if (!has_own_answer(request) && request.wants_answer)
    client.notify({msg::just_running(why_unknown), shown(request.program.source)});
  if (!advice.empty() && request.wants_answer) client.notify({advice});
  return problem_of_files(toolbox, std::move(files));
}

Reply<std::string> answer_to(const Problem& problem, const CleanInput& input, const InputFile& file,
                             const Client& client) {
  return input.official
             ? problem.oracle->answer(input.text, client.context)
             : problem.oracle->solve(input_of_text(file.name, input.text), client.context);
}

// A real test would not tell the answer either.
Case withheld(const CleanInput& input, const Client& client) {
  client.notify({msg::no_answers_in_exam()});
  return {input.text, "", CaseKind::unanswered};
}

Reply<std::vector<Case>> own_case(const Problem& problem, const RunFileRequest& request,
                                  const Client& client) {
  const InputFile& file = request.input;
  const CleanInput input = clean_input(problem, file, client);
  if (!input.official && request.save) throw UsageError(file.name + ": " + msg::outside_bounds());
  if (!input.official) client.notify({msg::outside_bounds(), file.name});
  const bool is_given = !request.expected.empty();
  if (!is_given && exam_seconds_left(problem.id) > 0) {
    if (request.save) require_no_exam(problem.id);
    return std::vector{withheld(input, client)};
  }
  const Reply<std::string> answer = is_given ? read_case_file(request.expected, largest_fixed_case)
                                             : answer_to(problem, input, file, client);
  require_ok(answer, problem, file,
             problem.id.empty() ? msg::reference_gives_no_answer()
                                : msg::lacks_reference(shown(problem.id)));
  if (request.save)
    client.notify({msg::case_saved(
        shown(save_case(problem.id, problem.origin, input.text, is_given ? answer.value : "")))});
  if (is_given)
    return std::vector<Case>{{.input = input.text,
                              .answer = answer.value,
                              .kind = CaseKind::fixed,
                              .has_stored_answer = true}};
  return {{{input.text, answer.value, CaseKind::saved}}, after(problem.caveats(), answer).caveats};
}

Case case_of(const Problem& problem, const TypedCase& typed, const Client& client) {
  const CleanInput input = clean_input(problem, typed.input, client);
  if (!input.official) client.notify({msg::outside_bounds(), typed.input.name});
  if (!trim(typed.answer).empty())
    return {.input = input.text,
            .answer = as_whole_lines(typed.answer),
            .kind = CaseKind::saved,
            .has_stored_answer = true};
  if (exam_seconds_left(problem.id) > 0) return withheld(input, client);
  const Reply<std::string> answer = answer_to(problem, input, typed.input, client);
  if (answer.status == Status::rejected) throw RefusedInput(typed.input.name, answer);
  return {input.text, answer.value, answer.ok() ? CaseKind::saved : CaseKind::unanswered};
}

// One input that the problem refuses does not keep the others from running.
Reply<std::vector<Case>> typed_cases(const Problem& problem, const std::vector<TypedCase>& all,
                                     const Client& client, std::vector<std::size_t>& places) {
  std::vector<Case> cases;
  for (std::size_t i = 0; i < all.size(); ++i) {
    try {
      cases.push_back(case_of(problem, all[i], client));
      places.push_back(i);
    } catch (const RefusedInput& refusal) {
      if (cases.empty() && i + 1 == all.size()) throw;
      client.notify({refusal.text, refusal.file});
    }
  }
  return {cases, problem.caveats()};
}

Reply<std::vector<Case>> cases_for(const Problem& problem, bool known,
                                   const RunFileRequest& request, const Client& client) {
  if (!known && !has_own_answer(request))
    return std::vector<Case>{
        {clean_input(problem, request.input, client).text, "", CaseKind::unanswered}};
  return request.own_case || !known || !request.expected.empty()
             ? own_case(problem, request, client)
             : samples_or_first_cases(problem, client.context);
}

}  // namespace

Reply<std::vector<Case>> samples_or_first_cases(const Problem& problem, const RunContext& context) {
  const std::size_t samples = problem.cases->sample_count();
  const std::size_t others =
      problem.cases->count() > 0 ? problem.cases->count() : problem.cases->made_count(context);
  const std::size_t count = samples > 0 ? samples : std::min<std::size_t>(others, 3);
  std::vector<Case> cases;
  Caveats caveats = problem.caveats();
  for (std::size_t i = 0; i < count; ++i) {
    Reply<Case> test = problem.cases->at(i, context);
    add_caveats(caveats, test.caveats);
    if (test.ok() && test.value.kind != CaseKind::unanswered)
      cases.push_back(std::move(test.value));
  }
  if (cases.empty()) throw BrokenProblem(msg::no_samples(shown(problem.id)), caveats);
  return {cases, caveats};
}

ProgramOnProblem program_on_problem(const Session& session, const RunFileRequest& request,
                                    const Client& client) {
  const Toolbox& toolbox = toolbox_for(session, client);
  if (!request.program.saved) require_readable(request.program.source);
  Text why_unknown;
  const auto known = problem_for(session, request, why_unknown);
  SourceFile source = read_chosen(toolbox, request.program,
                                  known ? known->language_of(request.program.source) : "");
  const auto problem =
      known ? known : problem_of_request(toolbox, request, source, why_unknown, client);
  return {fitted_to(*problem, std::move(source)), problem, known != nullptr};
}

RunFileResult run_file(const Session& session, const RunFileRequest& request,
                       const Client& client) {
  if (request.save && !request.own_case) throw UsageError(msg::save_needs());
  const Toolbox& toolbox = session.toolbox();
  auto [source, problem, known] = program_on_problem(session, request, client);
  if (exam_seconds_left(problem->id) > 0)
    note_in_exam({ExamEvent::Kind::ran, problem->id, std::time(nullptr)}, client);
  std::vector<std::size_t> places;
  const auto cases = request.typed_cases.empty()
                         ? cases_for(*problem, known, request, client)
                         : typed_cases(*problem, request.typed_cases, client, places);
  advise_on_class(problem->info().site, cases.value.front().answer, source);

  RunFileResult result{
      submission_of(*problem, source), {}, known || has_own_answer(request), places};
  const Program program = build(toolbox, source, Variant::usual, client.context);
  Findings notes = first_notes(source);
  if (program.error) {
    result.runs.ruling = ruling_on_refusal(program);
    add_findings(notes, advice_on_refusal(toolbox, program, client.context));
  } else {
    const SandboxRunner runner(toolbox, program, problem->info().limits);
    result.runs = run_samples(
        tester_for(*problem, runner, source, request.program.input_file, client.context), source,
        cases.value);
    add_findings(notes, result.runs.notes);
    add_findings(notes, notes_of(cases.caveats));
  }
  result.runs.notes = std::move(notes);
  return result;
}

}  // namespace puri
