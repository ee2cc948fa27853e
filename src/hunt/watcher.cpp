#include "hunt/watcher.hpp"

#include <algorithm>
#include <deque>
#include <span>

#include "hunt/probes.hpp"
#include "problems/compare.hpp"
#include "repair/edited_source.hpp"
#include "repair/patch.hpp"
#include "repair/repair.hpp"
#include "repair/suite.hpp"

namespace puri::hunt {
namespace {

// A run that ends its driver may have kept it waiting for seconds, and there are always other
// inputs.
constexpr std::size_t most_deaths = 4;

}  // namespace

Watcher::Watcher(const Toolbox& toolbox, const Tester& tester, SourceFile source,
                 std::span<const Case> cases, const Stop& stop)
    : source_(std::move(source)),
      task_{.toolbox = toolbox,
            .tester = tester,
            .source = source_,
            .most_deaths = most_deaths,
            .optimises = true} {
  const LanguageSupport& support = *source_.language.support;
  const syntax::Tree tree(repair::editable_text(source_.saved), *support.reading.grammar);
  if (!support.hunting.near.empty() && source_.saved.size() <= largest_repaired_source) {
    const syntax::Tree watched(with_comparisons_watched(tree, support.hunting), tree.grammar());
    runner_ = support.repairing.mutant_runner(task_, watched, {}, stop);
    // What was taken for a number may be none.
    if (!runner_ && watched.code() != tree.code())
      runner_ = support.repairing.mutant_runner(task_, tree, {}, stop);
    if (passes(cases, stop)) return;
  }
  counts_lines_ = false;
  runner_ = plain_runner(task_, tree, {}, stop);
  if (!passes(cases, stop)) runner_.reset();
}

bool Watcher::passes(std::span<const Case> cases, const Stop& stop) {
  constexpr std::size_t most_tried = 3;
  constexpr std::int64_t longest_trial_us = 1'000'000;
  cases = cases.first(std::min(cases.size(), most_tried));
  Words inputs;
  for (const Case& test : cases) inputs.push_back(test.input);
  const std::vector<Behaviour> seen = run(inputs, longest_trial_us, stop);
  usual_us_ = longest_trial_us;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (!repair::is_right(task_, cases[i], seen[i], stop)) return false;
    usual_us_ = std::min(usual_us_, seen[i].us);
  }
  return true;
}

std::vector<Behaviour> Watcher::run(std::span<const std::string> inputs, std::int64_t most_us,
                                    const Stop& stop) const {
  if (!runner_) return std::vector<Behaviour>(inputs.size());
  std::deque<Case> cases;
  std::vector<repair::Attempt> attempts;
  for (const std::string& input : inputs)
    attempts.push_back(
        {0, &cases.emplace_back(Case{input, "", CaseKind::unanswered}), most_us, true});
  return runner_->run(attempts, stop);
}

bool is_right(const Problem& problem, const std::string& input, const std::string& answer,
              const Behaviour& run, const RunContext& context) {
  if (!run.ended_well) return false;
  if (same_output(answer, run.output)) return true;
  const Response check =
      problem.oracle->check({input, answer, CaseKind::made}, run.output, context);
  return check.ok() && check.caveats.empty();
}

std::int64_t steps_of(const Behaviour& behaviour) {
  // A program can send any counts, and their sum must not overflow.
  constexpr std::int64_t most_runs = std::int64_t{1} << 36;
  std::int64_t steps = 0;
  for (const repair::LineCount& count : behaviour.counts)
    steps += std::clamp<std::int64_t>(count.runs, 0, most_runs);
  return steps;
}

}  // namespace puri::hunt
