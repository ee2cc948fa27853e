#include "app/judge_folder.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "app/exam.hpp"
#include "app/input.hpp"
#include "app/kept_results.hpp"
#include "app/scan_folder.hpp"
#include "app/texts.hpp"
#include "system/parallel.hpp"
#include "views/study_texts.hpp"

namespace puri {
namespace {

void keep_to_set(FolderScan& found, const Words& set) {
  const auto is_outside = [&](const auto& file) {
    return std::ranges::count(set, file.problem) == 0;
  };
  for (Skipped& file : found.skipped) {
    if (is_outside(file)) file.problem.clear();
  }
  for (const Solution& solution : found.solutions) {
    if (is_outside(solution)) found.skipped.push_back({solution.path, msg::not_in_set()});
  }
  std::erase_if(found.solutions, is_outside);
}

FolderScan scan(const Toolbox& toolbox, const Catalogue& catalogue, const FolderRequest& request) {
  const Language* chosen = chosen_language(toolbox, request.programs.language);
  const std::string only = request.problem.name.empty() ? "" : catalogue.id_of(request.problem);
  const auto language_of = [&](const fs::path& file) {
    const Language* language = language_of_file(toolbox.languages(), file);
    return language != nullptr && chosen != nullptr && chosen->source == language->source
               ? chosen
               : language;
  };
  // A problem that was named by its folder need not be in the catalogue.
  const auto find_problem = [&, find = catalogue.finder()](const std::string& name) {
    return !name.empty() && name == only ? std::optional(name) : find(name);
  };
  FolderScan found = scan_folder(request.programs.source,
                                 {request.member_level, only, language_of, find_problem,
                                  [&](const fs::path& file) { return form_of(toolbox, file); }});
  if (!request.set.empty()) keep_to_set(found, request.set);
  return found;
}

// A problem, and what to try before its cases.
struct Assignment {
  std::shared_ptr<const Problem> problem;
  std::vector<SavedInput> saved_inputs;
};

Report judge_member(const Toolbox& toolbox, const Solution& solution, const Assignment& assignment,
                    const FolderRequest& request, const RunContext& context) {
  const Problem& problem = *assignment.problem;
  const SourceFile source = fitted_to(problem, read_source(solution.path, *solution.language));
  // `input` takes as much work as `hint`, so one stored result serves both.
  const JudgeOptions options{
      .first_inputs = assignment.saved_inputs,
      .input_file = request.programs.input_file,
      .reveal = request.reveal == Reveal::input ? Reveal::hint : request.reveal,
      .search_time = request.search_time,
      .remember = false,
      .hunt = request.hunt,
      .generated_cases = request.problem.generated_cases};
  const auto judged = [&] {
    Report report = judge_source(toolbox, problem, source, options, context);
    if (report.interrupted) throw Stopped();
    return report;
  };
  if (request.reveal >= Reveal::line) return judged();  // a stored result has no repair or figures
  Report stored =
      kept_report(toolbox.cache(), conditions_of(problem, source, options), context.stop, judged);
  stored.submission = submission_of(problem, source);
  return lowered(std::move(stored), request.reveal);
}

// Judges each solution into its place among the study's entries, or adds it to the skipped.
void judge_each(const std::vector<Solution>& solutions, const RunContext& context,
                const std::function<Report(const Solution&, const RunContext&)>& judge,
                Study& study) {
  std::atomic<std::size_t> done = 0;
  const auto show = [&](const Progress& /*step*/) {
    context.progress({.phase = Phase::judging_files, .done = done, .total = solutions.size()});
  };
  const RunContext each{
      std::max<std::size_t>(1, context.jobs / std::max<std::size_t>(1, solutions.size())),
      context.stop, show};
  std::mutex mutex;
  const auto skip = [&](const Solution& solution, const Text& reason, bool hindered) {
    const std::lock_guard lock(mutex);
    study.skipped.push_back({solution.path, reason, solution.member, solution.problem});
    study.hindered = study.hindered || hindered;
  };
  for_each_parallel(
      solutions.size(), context.jobs, context.stop, [&](std::size_t i, const Stop& /*stop*/) {
        try {
          study.entries[i] = entry_of(study, solutions[i].member, judge(solutions[i], each));
        } catch (const UsageError& error) {
          skip(solutions[i], error.text, false);
        } catch (const Error& error) {
          skip(solutions[i], error.text, true);
        } catch (const std::runtime_error& error) {
          skip(solutions[i], printable(error.what()), true);
        }
        ++done;
        show({});
      });
}

// The scan found this problem, so it is not the user's fault if it has gone since.
std::shared_ptr<const Problem> open_scanned(const Session& session, const Catalogue& catalogue,
                                            const ProblemChoice& choice) {
  if (!catalogue.knows(choice.name)) throw SystemError(msg::problem_changed(shown(choice.name)));
  return session.open(catalogue, choice);
}

// Gives every solution that has no result a place among the skipped.
void skip_the_rest(const std::vector<Solution>& solutions, Study& study) {
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    const auto& [path, member, problem, language] = solutions[i];
    if (study.entries[i].member.empty() &&
        std::ranges::count(study.skipped, path, &Skipped::path) == 0)
      study.skipped.push_back({path, msg::not_reached(), member, problem});
  }
}

}  // namespace

Study judge_folder(const Session& session, const FolderRequest& request, const Client& client) {
  const Toolbox& toolbox = toolbox_for(session, client);
  const Catalogue catalogue = session.catalogue();
  if (!request.set.empty() && (!request.problem.reference.empty() || request.problem.format))
    throw UsageError(msg::set_with_own_parts());
  FolderScan found = scan(toolbox, catalogue, request);
  std::ranges::stable_sort(found.solutions, is_simpler, &Solution::problem);

  // The solutions come sorted by problem, so only the last assignment is worth keeping.
  std::mutex mutex;
  std::pair<std::string, std::shared_ptr<const Assignment>> last;
  const auto assignment_for = [&](const std::string& id) {
    const std::lock_guard lock(mutex);
    if (last.first != id) {
      ProblemChoice choice = request.problem;
      if (choice.name.empty()) choice.name = id;
      const auto problem = open_scanned(session, catalogue, choice);
      require_no_exam(problem->id);
      last = {id,
              std::make_shared<Assignment>(Assignment{problem, saved_inputs(*problem, client)})};
    }
    return last.second;
  };

  Study study{.entries = std::vector<Entry>(found.solutions.size()),
              .skipped = std::move(found.skipped),
              .members = std::move(found.members),
              .set = request.set};
  try {
    judge_each(
        found.solutions, client.context,
        [&](const Solution& solution, const RunContext& context) {
          return judge_member(toolbox, solution, *assignment_for(solution.problem), request,
                              context);
        },
        study);
  } catch (const Stopped&) {
    study.interrupted = true;
    skip_the_rest(found.solutions, study);
  }
  std::erase_if(study.entries, [](const Entry& entry) { return entry.member.empty(); });
  std::ranges::sort(study.skipped, {}, &Skipped::path);
  return study;
}

std::vector<fs::path> solutions_in_folder(const Session& session, const FolderRequest& request) {
  std::vector<fs::path> paths;
  for (const Solution& solution : scan(session.toolbox(), session.catalogue(), request).solutions) {
    for (fs::path& file : files_of_program(session, {solution.path}))
      paths.push_back(std::move(file));
  }
  return paths;
}

}  // namespace puri
