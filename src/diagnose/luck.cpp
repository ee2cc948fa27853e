#include "diagnose/luck.hpp"

#include <algorithm>

#include "diagnose/faults.hpp"
#include "diagnose/texts.hpp"
#include "system/parallel.hpp"

namespace puri {

std::vector<Case> cases_for_luck(const Examination& examination) {
  constexpr std::size_t most = 6;
  std::vector<Case> all;
  for (const Trial& trial : examination.passed) all.push_back(trial.test);
  std::ranges::stable_sort(all, {}, [](const Case& test) { return test.input.size(); });
  if (all.size() <= most) return all;
  std::vector<Case> spread;
  for (std::size_t i = 0; i < most; ++i) spread.push_back(all[i * (all.size() - 1) / (most - 1)]);
  return spread;
}

Findings check_luck(const Tester& tester, const std::vector<Case>& cases) {
  constexpr std::int64_t most_cpu_ms = 400;
  std::vector<std::optional<Finding>> found(cases.size());
  const auto shows_fault = [&](std::size_t i, const Stop& stop) {
    Tester hasty = tester;
    hasty.most_cpu_ms = most_cpu_ms;
    hasty.context.stop = stop;
    const auto checked = hasty.inspect(Inspection::checks, cases[i]);
    if (checked) found[i] = name_fault(checked->first_fault());
    // What is left under this id, such as an array of length 0, harms no program in practice.
    return found[i] && found[i]->id != "undefined-behaviour";
  };
  const auto first =
      find_first(0, cases.size(), tester.context.jobs, tester.context.stop, shows_fault);
  if (!first) return {};
  Finding finding = found[*first].value();
  finding.text += " " + msg::passed_by_luck();
  return {finding};
}

}  // namespace puri
