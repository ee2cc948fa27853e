#include "cli/judge_folder.hpp"

#include <algorithm>

#include "cli/options.hpp"
#include "cli/present.hpp"
#include "cli/rounds.hpp"
#include "cli/texts.hpp"
#include "study/views.hpp"

namespace puri {
namespace {

Exit exit_for(const Study& study) {
  if (study.interrupted) return Exit::interrupted;
  if (study.hindered) return Exit::failure;
  const auto accepted = [](const Entry& entry) { return entry.report.verdict == Verdict::AC; };
  return std::ranges::all_of(study.entries, accepted) ? Exit::ok : Exit::wrong;
}

}  // namespace

Exit judge_folder(const Arguments& arguments, Console& console, Desk& desk) {
  const fs::path folder = arguments.operands.back();
  const std::string named = arguments.operands.size() == 2 ? arguments.operands[0] : "";
  const std::string only_problem = named.empty() ? "" : desk.subject_named(named).task.id;
  const SurveyOptions options{
      .member_level = arguments.number("member-level", 1, 100).value_or(1),
      .only_problem = only_problem,
      .language_of = [&](const fs::path& file) { return desk.language_in_folder(file); },
      // A problem that was named by its folder need not be in the catalogue.
      .find_problem =
          [&, find = desk.catalogue.finder()](const std::string& name) {
            return !name.empty() && name == only_problem ? std::optional(name) : find(name);
          }};
  PageOutput page(arguments, folder);
  const auto csv = output_path(arguments, "csv", folder);
  const auto files = [&] {
    std::vector<fs::path> paths;
    for (const Solution& solution : survey(folder, options).solutions)
      paths.push_back(solution.path);
    return paths;
  };
  return once_or_watching(arguments, console, desk, files, [&](const Workshop& workshop) {
    const Locale locale = console.locale();
    const Study study = judge_all(
        workshop, survey(folder, options),
        [&](const std::string& problem) {
          const Subject subject = desk.subject_named(named.empty() ? problem : named);
          JudgeOptions judging = judge_options(arguments, console, subject);
          judging.remember = false;
          return Assignment{subject.task, judging};
        },
        reveal_option(arguments));
    desk.progress.clear();
    if (study.interrupted && (arguments.has("watch") || study.entries.empty())) throw Stopped();
    if (study.entries.empty()) {
      console.error(msg::nothing_to_judge(shown(folder)));
      Console::print_aside(skipped_text(study.skipped, console.err()));
      return Exit::usage;
    }
    if (!page.takes_stdout() && csv != "-") {
      Console::print(arguments.has("json") ? study_json(study, locale)
                                           : study_text(study, console.out()));
    }
    // Half a table must not replace a whole one.
    if (study.interrupted) return Exit::interrupted;
    if (page.wanted())
      page.save(console, study_html(study, locale), shown(fs::canonical(folder).filename()));
    if (csv) save_output(console, *csv, study_csv(study, locale));
    return exit_for(study);
  });
}

}  // namespace puri
