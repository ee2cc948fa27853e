#include <algorithm>

#include "diagnose/detectors.hpp"
#include "diagnose/texts.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

std::vector<Case> cases_for_luck(const Tester& tester, const Examination& examination) {
  constexpr std::size_t most_small = 6;
  constexpr std::size_t most_large = 2;
  std::vector<const Case*> small;
  small.reserve(examination.passed.size());
  for (const Trial& trial : examination.passed) small.push_back(&trial.test);
  std::ranges::stable_sort(small, {}, [](const Case* test) { return test->input.size(); });
  const std::size_t count = std::min(most_small, small.size());
  std::vector<Case> cases;
  for (std::size_t i = 0; i < count; ++i)
    cases.push_back(*small[i * (small.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
  const std::vector<std::size_t>& large = examination.passed_at_full_size;
  for (std::size_t i = 0; i < std::min(most_large, large.size()); ++i) {
    Reply<Case> test = tester.problem.cases->at(large[i], tester.context);
    if (test.ok()) cases.push_back(std::move(test.value));
  }
  return cases;
}

}  // namespace

Findings check_luck(const Tester& tester, const Examination& examination) {
  constexpr std::int64_t most_cpu_ms = 400;
  const std::vector<Case> cases = cases_for_luck(tester, examination);
  std::vector<std::optional<Finding>> found(cases.size());
  const auto shows_fault = [&](std::size_t i, const Stop& stop) {
    Tester quick_build = tester;
    quick_build.most_cpu_ms = most_cpu_ms;
    quick_build.context.stop = stop;
    const auto checked = quick_build.inspect(Inspection::checks, cases[i]);
    if (checked) found[i] = name_fault(checked->first_fault());
    // What is left under this id, such as an array of length 0, harms no program in practice.
    return found[i] && found[i]->id != ids::undefined_behaviour;
  };
  const auto first =
      find_first(0, cases.size(), tester.context.jobs, tester.context.stop, shows_fault);
  if (!first) return {};
  Finding finding = found[*first].value();
  finding.text += " " + msg::passed_by_luck();
  return {finding};
}

}  // namespace puri
