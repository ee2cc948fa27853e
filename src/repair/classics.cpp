#include "repair/classics.hpp"

#include <algorithm>

#include "repair/edits/idioms.hpp"
#include "repair/patch.hpp"
#include "repair/proof.hpp"
#include "repair/repair.hpp"
#include "system/parallel.hpp"

namespace puri::repair {
namespace {

// An edit may mend one small input by chance.
std::vector<Case> after_counterexample(const Case& counterexample, const CaseSet& own,
                                       const RunContext& context) {
  constexpr std::size_t most_cases = 6;
  constexpr std::size_t largest_input = 4 << 10;
  std::vector<Case> cases{counterexample};
  for (std::size_t i = 0;
       i < std::min(most_cases, own.count() > 0 ? own.count() : own.made_count(context)); ++i) {
    Reply<Case> test = own.at(i, context);
    if (test.ok() && test.value.input.size() <= largest_input)
      cases.push_back(std::move(test.value));
  }
  return cases;
}

}  // namespace

edits::Clues diagnosed(const Judgement& judgement) {
  const Counterexample& failure = *judgement.counterexample;
  return {.input = failure.test.input,
          .expected = failure.test.answer,
          .actual = failure.output,
          .overflows = has_finding(judgement.findings, ids::integer_overflow),
          .leaves_bounds = has_finding(judgement.findings, ids::out_of_bounds),
          .ends_badly = !failure.difference};
}

std::optional<Finding> find_classic_slip(const Task& task, const Judgement& judgement) try {
  constexpr auto longest_search = std::chrono::seconds(6);
  const Case& counterexample = judgement.counterexample->test;
  // Each try on a program that is only slow would take its whole time limit.
  const bool is_slow = has_finding(judgement.findings, ids::too_slow);
  if (!can_repair(task.source.language) || task.source.saved.size() > largest_repaired_source ||
      counterexample.kind == CaseKind::unanswered || is_slow)
    return std::nullopt;
  const syntax::Tree tree(editable_text(task.source.saved),
                          *task.source.language.support->reading.grammar);
  const RunContext context =
      task.tester.context.stopping_on(within_budget(task.tester.context.stop, longest_search));
  const std::vector<Edit> edits =
      classic_edits_of(tree, *task.language().idioms, diagnosed(judgement), context.stop);
  if (edits.empty()) return std::nullopt;
  const std::vector<Case> cases =
      after_counterexample(counterexample, *task.tester.problem.cases, context);
  // Every wrong program waits for these, so a language that has to be compiled gets few.
  const bool is_compiled = task.language().schemata != nullptr;
  const std::size_t most_tried = is_compiled || judgement.ruling.verdict == Verdict::TLE ? 2 : 6;
  const auto found =
      find_first(0, std::min(edits.size(), most_tried), context.jobs, context.stop,
                 [&](std::size_t i, const Stop& stop) {
                   return passes(task, spliced(tree.code(), edits[i].splices), cases, {1, stop});
                 });
  if (!found) return std::nullopt;
  const Edit& edit = edits[*found];
  const bool has_name = first_of_kind(judgement.findings, Finding::Kind::mistake) != nullptr;
  return (has_name ? Finding::hint : Finding::mistake)(edit.classic->id, edit.classic->words(),
                                                       edit.line);
} catch (const Stopped&) {
  throw_if(task.tester.context.stop);
  return std::nullopt;
}

}  // namespace puri::repair
