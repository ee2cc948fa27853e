#include "hunt/hunt.hpp"

#include <algorithm>

#include "hunt/collisions.hpp"
#include "hunt/family_search.hpp"
#include "hunt/texts.hpp"
#include "judge/confirm.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

using namespace std::chrono_literals;

// Every right program pays the first at each judgement, and the second once for each problem.
constexpr auto brief_hunt = 1400ms;
constexpr auto study_of_reference = 2500ms;
// A quick program need not use all of that.
constexpr std::size_t most_in_brief_hunt = 5000;
constexpr std::size_t most_for_reference = 6000;

std::vector<Case> seeds_in(const Examination& examination) {
  std::vector<Case> seeds;
  for (const Trial& trial : examination.passed) {
    const Case& test = trial.test;
    if (test.kind != CaseKind::saved && test.kind != CaseKind::unanswered &&
        test.input.size() <= hunt::largest_small_input)
      seeds.push_back(test);
  }
  return seeds;
}

std::optional<Finding> novelty_of(const hunt::Behaviour& run, const hunt::Extremes& passes,
                                  std::size_t last_line) {
  std::optional<Finding> equal;
  std::optional<Finding> busiest;
  for (const auto& [line, runs, distances] : run.counts) {
    if (line > last_line) break;
    const repair::LineCount most = passes.at(line);
    if (most.runs == 0) return Finding::hint(ids::special_input, msg::first_to_reach(), line);
    if (!equal && (distances & ~most.distances & 1U) != 0)
      equal = Finding::hint(ids::special_input, msg::first_to_be_equal(), line);
    if (!busiest && runs > 2 * most.runs)
      busiest = Finding::hint(ids::special_input, msg::first_to_repeat(grouped(runs)), line);
  }
  return equal ? equal : busiest;
}

}  // namespace

void Hunt::show_progress(const Examination& examination, std::size_t tried) const {
  tester_.context.progress(
      {.phase = Phase::hunting, .done = tried, .passed = examination.ruling.cases_run()});
}

// An input counts only as any other that puri made would: in a fresh process, and once the
// problem's own programs have nothing against it.
bool Hunt::convicts(Case test, Examination& examination) const try {
  Reply<std::string> answer = tester_.problem.oracle->hurried_answer(test.input, tester_.context);
  if (!answer.ok()) return false;
  test.answer = std::move(answer.value);
  Trial seen = tester_.run(std::move(test));
  if (!seen.failed()) return false;
  auto [cause, trial] = confirm(tester_, std::move(seen));
  if (!trial.failed() || verify_further_failure(tester_, trial, false).level != Trust::Level::sound)
    return false;
  examination.ruling.count(trial);
  examination.ruling.convict(trial);
  examination.ruling.unstable = cause == Confirmation::Cause::unstable_program;
  examination.failure = std::move(trial);
  return true;
} catch (const BrokenProblem&) {
  return false;  // its checker cannot tell
}

void Hunt::search_families(Examination& examination) {
  const Problem& problem = tester_.problem;
  const hunt::Suspicion suspicion =
      suspect_families(problem, *program_, examination.slowest_pass_ms,
                       source_.language.allowance(problem.info().limits).time_ms, tester_.context);
  examination.ruling.hunted.families = suspicion.tried;
  for (const auto& [seed, size] : suspicion.suspects) {
    Reply<Generated> made = problem.inputs->scaled(seed, size, tester_.context);
    if (made.ok() &&
        convicts({std::move(made.value.input), "", CaseKind::made, made.value.full_size, seed},
                 examination))
      return;
  }
}

void Hunt::search_small(const std::vector<Case>& seeds, HuntTime time, Examination& examination) {
  const Problem& problem = tester_.problem;
  const auto on_progress = [&](std::size_t tried) { show_progress(examination, tried); };
  const auto study_reference = [&] {
    hunt::Stock usual;
    for (const Case& seed : seeds) usual.seeds.push_back(seed.input);
    hunt::SmallSearch search({.problem = problem,
                              .reference = *reference_,
                              .on_progress = [&](std::size_t) { on_progress(0); }},
                             tester_.context);
    search.run(std::move(usual), most_for_reference, study_of_reference);
    return search.gathered();
  };
  hunt::Stock stock =
      problem.hunt->remembered("study of the reference", study_reference, tester_.context);
  const auto judge = [&](const std::string& input) {
    return convicts({.input = input, .kind = CaseKind::made, .made_from = 0}, examination);
  };
  search_.emplace(hunt::SmallSearch::Subjects{problem, *reference_, &*program_, judge, on_progress},
                  tester_.context);
  search_->run(std::move(stock), time ? SIZE_MAX : most_in_brief_hunt, time ? *time : brief_hunt);
  examination.ruling.hunted.inputs = search_->agreed();
  if (!examination.failure) search_.reset();
}

Examination Hunt::run(Examination examination, HuntTime time) {
  const RunContext& context = tester_.context;
  if (examination.failure || time == 0s) return examination;
  const std::optional<SourceFile> reference =
      tester_.problem.hunt ? tester_.problem.hunt->reference(context) : std::nullopt;
  const std::vector<Case> seeds = seeds_in(examination);
  if (!reference || seeds.empty()) {
    if (time) examination.notes.push_back(Finding::note(ids::no_hunt, msg::no_hunt()));
    return examination;
  }
  show_progress(examination, 0);
  for_each_parallel(2, context.jobs, context.stop, [&](std::size_t task, const Stop& stop) {
    if (task == 0) {
      program_.emplace(toolbox_, tester_, source_, seeds, stop);
    } else {
      reference_.emplace(toolbox_, tester_, *reference, seeds, stop);
    }
  });
  if (time && !(program_->can_run() && reference_->can_run()))
    examination.notes.push_back(Finding::note(ids::no_hunt, msg::cannot_watch()));
  if (!program_->can_run()) return examination;
  if (reference_->can_run()) search_small(seeds, time, examination);
  if (!examination.failure) search_families(examination);
  if (!examination.failure)
    add_findings(examination.notes, notes_on_collisions(tester_.problem, *program_, context));
  return examination;
}

Findings Hunt::describe(const Case& counterexample) const {
  constexpr std::int64_t longest_us = 500'000;
  if (!search_) return {};
  const auto watch = [&](const hunt::Watcher& watcher) {
    return watcher.run({&counterexample.input, 1}, longest_us, tester_.context.stop).front();
  };
  Findings findings{
      Finding::note(ids::special_input, msg::found_by_hunt(grouped(search_->agreed())))};
  const auto own_lines = static_cast<std::size_t>(std::ranges::count(source_.own_code(), '\n')) + 1;
  if (auto own = novelty_of(watch(*program_), search_->of_program(), own_lines)) {
    findings.push_back(std::move(*own));
  } else if (novelty_of(watch(*reference_), search_->of_reference(), SIZE_MAX)) {
    findings.push_back(Finding::hint(ids::special_input, msg::new_to_reference()));
  }
  return findings;
}

}  // namespace puri
