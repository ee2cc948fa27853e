#include "hunt/shortening.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "hunt/watcher.hpp"
#include "inputs/mutate.hpp"
#include "judge/confirm.hpp"

namespace puri {
namespace hunt {
namespace {

using namespace std::chrono_literals;

// A run of fewer steps can be followed by hand, and one with fewer for each byte of its input has
// few turns.
constexpr std::int64_t long_run_steps = 150;
constexpr std::int64_t long_run_steps_for_byte = 12;
constexpr std::size_t largest_shortened_input = 600;
constexpr auto time_for_shortening = 2500ms;
constexpr std::int64_t longest_watched_us = 200'000;
constexpr std::uint64_t mutants_in_round = 250;
constexpr int most_idle_rounds = 3;

struct Failing {
  std::string input;
  std::int64_t steps = 0;

  // A byte more to read is as much trouble as a few more steps to follow.
  [[nodiscard]] std::int64_t effort() const {
    constexpr std::int64_t steps_for_byte = 8;
    return steps + steps_for_byte * std::ssize(input);
  }
};

Words neighbours_of(const Problem& problem, const Simplify& simplify, const std::string& input,
                    std::uint64_t round, const RunContext& context) {
  constexpr std::size_t most_simpler = 100;
  std::set<std::string> inputs;
  for (const Candidate& candidate : simplify(input)) {
    if (inputs.size() == most_simpler) break;
    if (auto simpler = candidate()) inputs.insert(std::move(*simpler));
  }
  const auto structure = problem.hunt->structure_of(input, context);
  for (std::uint64_t i = 0; structure && i < mutants_in_round; ++i) {
    auto mutant = inputs::mutate(*structure, round * mutants_in_round + i);
    if (mutant && mutant->size() <= 2 * input.size()) inputs.insert(std::move(*mutant));
  }
  return {inputs.begin(), inputs.end()};
}

// The valid one with the least effort on which the two differ, if that is less than `best`'s.
std::optional<Failing> easiest_failing(const Problem& problem, const Watcher& program,
                                       const Watcher& reference, const Words& inputs,
                                       const Failing& best, const RunContext& context) {
  constexpr std::size_t most_checked = 12;
  const std::vector<Behaviour> runs = program.run(inputs, longest_watched_us, context.stop);
  std::multimap<std::int64_t, std::size_t> by_effort;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::int64_t effort = Failing{inputs[i], steps_of(runs[i])}.effort();
    if (runs[i].ended_well && effort < best.effort()) by_effort.emplace(effort, i);
  }
  Words easier;
  for (const auto& [effort, i] : by_effort) easier.push_back(inputs[i]);
  const std::vector<Behaviour> answers = reference.run(easier, longest_watched_us, context.stop);
  auto answer = answers.begin();
  std::size_t checked = 0;
  for (const auto& [effort, i] : by_effort) {
    const Behaviour& right = *answer++;
    if (!right.ended_well || is_right(problem, inputs[i], right.output, runs[i], context)) continue;
    if (problem.hunt->is_valid(inputs[i], context)) return Failing{inputs[i], steps_of(runs[i])};
    if (++checked == most_checked) break;
  }
  return std::nullopt;
}

// It counts only as any other input that puri made would.
std::optional<Trial> confirmed(const Tester& tester, const std::string& input,
                               const Trial& failure) {
  Reply<std::string> answer = tester.problem.oracle->answer(input, tester.context);
  if (!answer.ok()) return std::nullopt;
  Trial trial = tester.run({input, std::move(answer.value), CaseKind::made, false, 0});
  if (!trial.fails_like(failure) || tester.run(trial.test).run.output != trial.run.output ||
      verify_further_failure(tester, trial, false).level != Trust::Level::sound)
    return std::nullopt;
  return trial;
}

}  // namespace
}  // namespace hunt

std::optional<Trial> with_shorter_run(const Toolbox& toolbox, const Tester& tester,
                                      const SourceFile& source, std::span<const Trial> passed,
                                      const Trial& failure) try {
  using namespace hunt;
  const Problem& problem = tester.problem;
  const RunContext& context = tester.context;
  const std::string& input = failure.test.input;
  if (failure.verdict != Verdict::WA || !problem.hunt || input.size() > largest_shortened_input)
    return std::nullopt;
  const auto reference_source = problem.hunt->reference(context);
  const Reply<Simplify> simplify = problem.inputs->simplifier(context);
  if (!reference_source || !simplify.ok()) return std::nullopt;
  std::vector<Case> known;
  for (const Trial& trial : passed) {
    if (trial.test.input.size() <= largest_shortened_input) known.push_back(trial.test);
  }
  const Watcher program(toolbox, tester, source, known, context.stop);
  const Failing first{input,
                      steps_of(program.run({&input, 1}, longest_watched_us, context.stop).front())};
  if (first.steps < std::max(long_run_steps, long_run_steps_for_byte * std::ssize(input)))
    return std::nullopt;
  const Watcher reference(toolbox, tester, *reference_source, {&failure.test, 1}, context.stop);
  const RunContext hurried = context.stopping_on(or_after(context.stop, time_for_shortening));
  Failing best = first;
  try {
    std::uint64_t round = 0;
    for (int idle = 0; idle < most_idle_rounds && !hurried.stop(); ++idle) {
      const Words near = neighbours_of(problem, simplify.value, best.input, round++, hurried);
      if (auto easier = easiest_failing(problem, program, reference, near, best, hurried)) {
        best = std::move(*easier);
        idle = -1;
      }
    }
  } catch (const Stopped&) {
    throw_if(context.stop);
  }
  // The learner may have seen the first input already, so a small gain is not worth a new one.
  if (3 * best.steps > 2 * first.steps) return std::nullopt;
  return confirmed(tester, best.input, failure);
} catch (const BrokenProblem&) {
  return std::nullopt;  // its checker cannot tell
}

}  // namespace puri
