#include "app/prepare.hpp"

#include <set>

#include "app/pipeline.hpp"
#include "program/build.hpp"
#include "program/language_support.hpp"
#include "program/toolchain.hpp"
#include "system/environment.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

bool hunts() { return hunt_time({}) != std::chrono::seconds(0); }

// What a judgement would learn of one case.
struct CaseSummary {
  Caveats caveats;
  std::optional<CaseKind> kind;
  std::size_t input_hash = 0;
};

std::vector<CaseSummary> make_cases(const Problem& problem, const RunContext& context) {
  std::vector<CaseSummary> summaries(problem.cases->count() + problem.cases->made_count(context));
  for_each_parallel(summaries.size(), context.jobs, context.stop, [&](std::size_t i, const Stop&) {
    context.progress({.phase = Phase::making_cases, .done = i + 1, .total = summaries.size()});
    Reply<Case> test = problem.cases->at(i, context);
    summaries[i] = {std::move(test.caveats),
                    test.ok() ? std::optional(test.value.kind) : std::nullopt,
                    std::hash<std::string>()(test.value.input)};
  });
  return summaries;
}

PreparedProblem prepare(const Problem& problem, const RunContext& context) {
  const Background parts(context,
                         [&](const RunContext& ahead) { (void)problem.cases->prepare(ahead); });
  Caveats caveats = problem.caveats();
  PreparedProblem prepared{problem.info()};
  std::set<std::size_t> inputs;
  bool has_answer = false;
  for (const auto& [more, kind, input_hash] : make_cases(problem, context)) {
    add_caveats(caveats, more);
    if (!kind) continue;
    const bool is_new = inputs.insert(input_hash).second;
    if (is_new || !counts_once(*kind)) ++prepared.cases;
    has_answer = has_answer || kind != CaseKind::unanswered;
  }
  const Response can_check = has_answer ? problem.cases->prepare(context) : broken();
  add_caveats(caveats, can_check.caveats);
  if (!can_check.ok()) prepared.cases = 0;
  for (const Caveat& caveat : caveats) prepared.caveats.push_back(caveat.text);
  return prepared;
}

// A hunt of the reference itself leaves in the cache what every later hunt starts from.
void prepare_hunt(const Toolbox& toolbox, const Problem& problem, const RunContext& context) try {
  if (!problem.hunt || !hunts()) return;
  context.progress({.phase = Phase::checking_reference});
  // A judgement's own progress would speak of a program that the learner has not given.
  const RunContext quiet{context.jobs, context.stop};
  if (const std::optional<SourceFile> reference = problem.hunt->reference(quiet))
    judge_source(toolbox, problem, *reference, {.reveal = Reveal::verdict, .remember = false},
                 quiet);
} catch (const BrokenProblem&) {  // a judgement will say why
}

// A header that most solutions include takes longer than any one problem.
void build_usual_openings(const Toolbox& toolbox, const RunContext& context) {
  for (const LanguageSupport* support : language_supports()) {
    const std::string_view opening = support->building.usual_opening;
    const Language* language = language_of_file(toolbox.languages(), support->source);
    if (!opening.empty() && language != nullptr && has_tools(*language))
      build_ahead(toolbox, prepare_source(support->source, *language, opening), Variant::usual,
                  context);
  }
}

}  // namespace

std::size_t prepare_problems(const Session& session, const PrepareRequest& request,
                             const Client& client) {
  const Toolbox& toolbox = toolbox_for(session, client);
  const Catalogue catalogue = session.catalogue();
  for (const ProblemChoice& choice : request.problems) (void)catalogue.id_of(choice);

  const Background header(client.context,
                          [&](const RunContext& ahead) { build_usual_openings(toolbox, ahead); });
  std::size_t unusable = 0;
  for (const ProblemChoice& choice : request.problems) {
    const auto problem = session.open(catalogue, choice);
    const PreparedProblem prepared = prepare(*problem, client.context);
    if (prepared.cases > 0) prepare_hunt(toolbox, *problem, client.context);
    unusable += prepared.cases == 0 ? 1 : 0;
    request.on_prepared(prepared);
  }
  if (unusable < request.problems.size()) build_usual_openings(toolbox, client.context);
  return unusable;
}

bool works_ahead() { return environment("PURI_AHEAD") != "0"; }

void prepare_once(const Session& session, const ProblemChoice& choice, const RunContext& context) {
  const auto problem = session.open(choice);
  // An engine has nothing to build.
  if (!problem->hunt) return;
  const auto do_it = [&] {
    if (prepare(*problem, context).cases > 0) prepare_hunt(session.toolbox(), *problem, context);
    throw_if(context.stop);
    return true;
  };
  problem->hunt->remembered(hunts() ? "prepared for a hunt" : "prepared", do_it, context);
}

}  // namespace puri
