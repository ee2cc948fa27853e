#include "study/study.hpp"

#include <algorithm>

namespace puri {

Summary summarise(const Study& study) {
  Summary summary;
  for (const Entry& entry : study.entries) {
    if (summary.problems.empty() || summary.problems.back() != entry.report.submission.problem)
      summary.problems.push_back(entry.report.submission.problem);
  }
  summary.cells.assign(study.members.size(),
                       std::vector<std::vector<std::size_t>>(summary.problems.size()));
  for (std::size_t i = 0, column = 0; i < study.entries.size(); ++i) {
    const auto& [member, report] = study.entries[i];
    if (summary.problems[column] != report.submission.problem) ++column;
    summary.cells[std::ranges::lower_bound(study.members, member) - study.members.begin()][column]
        .push_back(i);
    if (report.mistake() == nullptr) continue;
    const auto known =
        std::ranges::find(summary.mistakes, report.mistake()->id, &Summary::Count::mistake);
    auto& count = known != summary.mistakes.end()
                      ? *known
                      : summary.mistakes.emplace_back(
                            Summary::Count{report.mistake()->id, report.mistake()->text});
    if (std::ranges::count(count.members, member) == 0) count.members.push_back(member);
  }
  std::ranges::stable_sort(summary.mistakes, std::greater(),
                           [](const auto& count) { return count.members.size(); });
  return summary;
}

}  // namespace puri
