#include "study/study.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "shrink/shrink.hpp"
#include "study/recall.hpp"
#include "study/texts.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// Hands out each problem's assignment, and keeps only the last: solutions come sorted by problem.
class Assignments {
 public:
  explicit Assignments(const Assign& assign) : assign_(assign) {}

  std::shared_ptr<const Assignment> of(const std::string& problem) {
    const std::lock_guard lock(mutex_);
    if (problem != problem_) {
      last_ = std::make_shared<Assignment>(assign_(problem));
      problem_ = problem;
    }
    return last_;
  }

 private:
  const Assign& assign_;
  std::mutex mutex_;
  std::string problem_;
  std::shared_ptr<const Assignment> last_;
};

Text progress_bar(std::size_t done, std::size_t total) {
  constexpr std::size_t width = 24;
  const std::size_t filled = width * done / total;
  return msg::judging_files("[" + repeat("#", filled) + repeat("-", width - filled) + "]", done,
                            total);
}

Report judge_one(const Workshop& workshop, const Solution& solution, const Assignment& assignment,
                 Reveal reveal) {
  constexpr std::size_t most_output = 4096;
  const SourceFile source = read_source(solution.path, *solution.language);
  // A stored result has no trace.
  const auto decide = reveal == Reveal::trace ? judge : judge_or_recall;
  Report report = report_of(decide(workshop, assignment.task, source, assignment.options), reveal);
  if (report.interrupted) throw Stopped();
  if (auto& trial = report.counterexample)
    trial->outcome.output =
        trial->outcome.output.substr(0, most_output + trial->test.answer.size());
  return report;
}

}  // namespace

Study judge_all(const Workshop& workshop, Survey found, const Assign& assign, Reveal reveal) {
  auto& solutions = found.solutions;
  std::ranges::stable_sort(solutions, is_simpler, &Solution::problem);
  Study study{.skipped = std::move(found.skipped), .members = std::move(found.members)};
  Workshop each = workshop;
  each.jobs = std::max<std::size_t>(1, workshop.jobs / std::max<std::size_t>(1, solutions.size()));
  std::atomic<std::size_t> done = 0;
  each.progress = [&](const Text& /*step*/) {
    workshop.progress(progress_bar(done, solutions.size()));
  };

  Assignments assignments(assign);
  study.entries.resize(solutions.size());
  std::mutex mutex;
  const auto skip = [&](const Solution& solution, const Text& reason, bool hindered) {
    const std::lock_guard lock(mutex);
    study.skipped.push_back({solution.path, reason});
    study.hindered = study.hindered || hindered;
  };
  try {
    find_first(0, solutions.size(), workshop.jobs, workshop.stop,
               [&](std::size_t i, const Stop& /*stop*/) {
                 try {
                   study.entries[i] = {solutions[i].member,
                                       judge_one(each, solutions[i],
                                                 *assignments.of(solutions[i].problem), reveal)};
                 } catch (const UsageError& error) {
                   skip(solutions[i], error.text, false);
                 } catch (const Error& error) {
                   skip(solutions[i], error.text, true);
                 } catch (const std::runtime_error& error) {
                   skip(solutions[i], printable(error.what()), true);
                 }
                 ++done;
                 each.progress({});
                 return false;
               });
  } catch (const Stopped&) {
    study.interrupted = true;
  }
  std::erase_if(study.entries, [](const Entry& entry) { return entry.member.empty(); });
  std::ranges::sort(study.skipped, {}, &Skipped::path);
  return study;
}

Summary summarise(const Study& study) {
  Summary summary;
  for (const Entry& entry : study.entries) {
    if (summary.problems.empty() || summary.problems.back() != entry.report.problem)
      summary.problems.push_back(entry.report.problem);
  }
  summary.cells.assign(study.members.size(),
                       std::vector<std::vector<std::size_t>>(summary.problems.size()));
  for (std::size_t i = 0, column = 0; i < study.entries.size(); ++i) {
    const auto& [member, report] = study.entries[i];
    if (summary.problems[column] != report.problem) ++column;
    summary.cells[std::ranges::lower_bound(study.members, member) - study.members.begin()][column]
        .push_back(i);
    if (!report.diagnosis) continue;
    const auto known =
        std::ranges::find(summary.mistakes, report.diagnosis->id, &Summary::Count::mistake);
    auto& count = known != summary.mistakes.end()
                      ? *known
                      : summary.mistakes.emplace_back(
                            Summary::Count{report.diagnosis->id, report.diagnosis->text});
    if (std::ranges::count(count.members, member) == 0) count.members.push_back(member);
  }
  std::ranges::stable_sort(summary.mistakes, std::greater(),
                           [](const auto& count) { return count.members.size(); });
  return summary;
}

}  // namespace puri
