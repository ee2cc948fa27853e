#include "base/error.hpp"
#include "cli/help_texts.hpp"
#include "cli/judge_folder.hpp"
#include "cli/options.hpp"
#include "cli/present.hpp"
#include "cli/rounds.hpp"
#include "cli/texts.hpp"
#include "study/views.hpp"

namespace puri {
namespace {

Subject subject_for(const Arguments& arguments, const Desk& desk, const fs::path& source) {
  if (arguments.operands.size() == 2) return desk.subject_named(arguments.operands[0]);
  const Inference inference = desk.catalogue.infer(source);
  if (inference.candidates.size() == 1) return desk.subject_named(inference.candidates.front());
  throw UsageError(shown(source) + ": " + why_unclear(inference) + "\n" +
                   (inference.unknown_number.empty() ? msg::name_the_problem(shown(source))
                                                     : msg::packs_exist()));
}

Exit run(const Arguments& arguments, Console& console) {
  const fs::path path = arguments.operands.back();
  Desk desk(arguments, console);
  if (std::error_code ignored; fs::is_directory(path, ignored))
    return judge_folder(arguments, console, desk);

  require_readable(path);
  Subject subject = subject_for(arguments, desk, path);
  const Language& language = desk.language_for(path, subject);
  PageOutput page(arguments, path);
  const auto csv = output_path(arguments, "csv", path);
  const auto files = [&] { return std::vector{path}; };
  return once_or_watching(arguments, console, desk, files, [&](const Workshop& workshop) {
    desk.refresh(subject);
    Judgement judgement = judge(workshop, subject.task, read_source(path, language),
                                judge_options(arguments, console, subject));
    desk.progress.clear();
    if (judgement.interrupted && arguments.has("watch")) throw Stopped();
    const Report report = report_for(arguments, subject, std::move(judgement));
    if (!page.takes_stdout() && csv != "-") print_report(arguments, console, report);
    if (page.wanted()) save_report(arguments, console, subject, report, page);
    const std::string name = shown(path.filename());
    if (csv)
      save_output(console, *csv,
                  study_csv({.entries = {{name, report}}, .members = {name}}, console.locale()));
    return exit_for(report);
  });
}

}  // namespace

Command judge_command() {
  std::vector<Option> options = desk_options();
  options.insert(options.end(), {{"reference", "FILE", msg::reference_help()},
                                 {"cases", "N", msg::pack_cases_help()},
                                 {"as-file", "NAME", msg::as_file_help()},
                                 {"reveal", "verdict|input|hint|trace", msg::reveal_help()},
                                 {"watch", "", msg::watch_help()},
                                 {"json", "", msg::json_help()},
                                 {"html", "OUT", msg::judge_html_help()},
                                 {"open", "", msg::open_help()},
                                 {"no-code", "", msg::no_code_help()},
                                 {"csv", "OUT", msg::csv_help()},
                                 {"member-level", "N", msg::member_level_help()}});
  return {.operands = {"[PROBLEM]", "SOURCE|FOLDER"},
          .summary = msg::judge_summary(),
          .details = msg::judge_details() + "\n\n" + msg::judge_folder_details(),
          .options = options,
          .examples = {{"puri judge boj_1080.py", msg::judge_example_path()},
                       {"puri judge gears Main.java --html report.html", msg::judge_example_page()},
                       {"puri judge moo a.cpp --watch --reveal verdict", msg::judge_example_exam()},
                       {"puri judge study --csv week7.csv", msg::judge_example_folder()}},
          .run = run};
}

}  // namespace puri
