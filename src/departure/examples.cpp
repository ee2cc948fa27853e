#include "departure/examples.hpp"

#include <algorithm>
#include <map>

#include "repair/suite.hpp"
#include "system/parallel.hpp"

namespace puri::departure {
namespace {

using namespace std::chrono_literals;

// Each example costs a traced run, and more of them make a match surer.
constexpr std::size_t most_passing_examples = 14;
constexpr std::size_t most_failing_examples = 4;
constexpr std::size_t most_cases_tried = 90;

// So many, from the smallest to the largest. Most are among the smaller ones, since only the start
// of a long run is followed.
std::vector<Case> spread_of(std::vector<Case> cases, std::size_t count) {
  std::ranges::sort(cases, is_simpler, &Case::input);
  if (cases.size() <= count) return cases;
  std::vector<Case> spread;
  for (std::size_t i = 0; i < count; ++i)
    spread.push_back(cases[i + i * i * (cases.size() - count) / (count * count)]);
  return spread;
}

// The problem's own, and those of the hunt if they are few.
std::vector<Case> small_cases(const Tester& tester, const Case& counterexample) {
  constexpr std::size_t largest_example = 600;
  const RunContext& context = tester.context;
  std::vector<Case> cases;
  const auto add = [&](Case test) {
    if (test.input != counterexample.input && test.input.size() <= largest_example &&
        std::ranges::count(cases, test.input, &Case::input) == 0)
      cases.push_back(std::move(test));
  };
  std::ranges::for_each(repair::gather_cases(tester, counterexample, context.stop), add);
  const auto& hunt = tester.problem.hunt;
  if (hunt && cases.size() < most_cases_tried && hunt->reference(context)) {
    const Stop is_late = or_after(never, 2s);
    std::vector<std::optional<Case>> made(most_cases_tried - cases.size());
    for_each_parallel(
        made.size(), context.jobs, context.stop, [&](std::size_t seed, const Stop& stop) {
          const auto input = is_late() ? std::nullopt : hunt->small_input(seed, {1, stop});
          if (!input || input->size() > largest_example) return;
          if (auto answer = tester.problem.oracle->hurried_answer(*input, {1, stop}); answer.ok())
            made[seed] = {*input, std::move(answer.value), CaseKind::made};
        });
    for (std::optional<Case>& test : made) {
      if (test) add(std::move(*test));
    }
  }
  return spread_of(std::move(cases), most_cases_tried);
}

}  // namespace

// Cases with different answers are the likeliest to do different things.
std::vector<Example> examples_for(const Tester& tester, const Case& counterexample) {
  constexpr std::size_t most_alike = 2;
  const RunContext& context = tester.context;
  const std::vector<Case> cases = small_cases(tester, counterexample);
  Tester impatient = tester;
  impatient.most_cpu_ms = 400;
  const Stop is_late = or_after(never, 2s);
  std::vector<std::optional<bool>> passes(cases.size());
  for_each_parallel(cases.size(), context.jobs, context.stop, [&](std::size_t i, const Stop& stop) {
    if (!is_late()) passes[i] = !impatient.run(cases[i], Pace::quick, stop).failed();
  });
  std::vector<Example> examples;
  for (const bool passing : {true, false}) {
    const std::size_t most = passing ? most_passing_examples : most_failing_examples;
    std::map<std::string, std::size_t> answers;
    std::vector<Case> varied;
    std::vector<Case> repeats;
    for (std::size_t i = cases.size(); i-- > 0;) {
      if (passes[i] != passing) continue;
      (++answers[cases[i].answer] <= most_alike ? varied : repeats).push_back(cases[i]);
    }
    varied = spread_of(std::move(varied), most);
    for (Case& test : spread_of(std::move(repeats), most - varied.size()))
      varied.push_back(std::move(test));
    // The larger ones show soonest that a reading is hopeless.
    std::ranges::sort(varied.rbegin(), varied.rend(), is_simpler, &Case::input);
    for (Case& test : varied) examples.push_back({std::move(test.input), passing});
  }
  return examples;
}

}  // namespace puri::departure
