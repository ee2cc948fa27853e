#include <algorithm>

#include "app/judge.hpp"
#include "app/judge_folder.hpp"
#include "app/problem_set.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/texts.hpp"
#include "views/json/views.hpp"
#include "views/page/views.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

// Where the options send the results.
struct Outputs {
  PageOutput page;
  std::optional<fs::path> csv;
  std::optional<fs::path> patch;
  ReportPrinter printer;

  [[nodiscard]] bool take_stdout() const {
    return page.takes_stdout() || csv == "-" || patch == "-";
  }
};

std::string run_command_for(const Arguments& arguments) {
  std::string command = "puri run";
  for (const std::string& operand : arguments.operands) command += " " + shell_word(operand);
  for (const std::string option :
       {"lang", "as-file", "reference", "tolerance", "packs", "include"}) {
    if (const auto value = arguments.value(option))
      command += " --" + option + " " + shell_word(*value);
  }
  return command;
}

Exit show_judgement(const Arguments& arguments, Console& console, JudgeResult result,
                    Outputs& outputs) {
  result.report.submission.run_command = run_command_for(arguments);
  const Report& report = result.report;
  const Submission& submission = report.submission;
  if (report.interrupted && arguments.has("watch")) throw Stopped();
  if (!outputs.take_stdout()) outputs.printer.print(report);
  if (outputs.page.wanted()) {
    Html body = report_html(report, console.locale());
    const auto explained =
        report.reveal < Reveal::trace ? folded_walkthrough_html : walkthrough_html;
    if (result.walkthrough) body += explained(*result.walkthrough, console.locale());
    outputs.page.save(console, body, join({submission.problem, submission.title}, " "));
  }
  if (outputs.csv) {
    const std::string name = shown(submission.source.filename());
    save_output(console, *outputs.csv,
                study_csv({.entries = {{name, report}}, .members = {name}}, console.locale()));
  }
  if (outputs.patch) save_patch(console, *outputs.patch, report);
  return exit_for(report);
}

Exit show_study(const Arguments& arguments, Console& console, const Study& study,
                Outputs& outputs) {
  const fs::path folder = arguments.operands.back();
  const Locale locale = console.locale();
  if (study.interrupted && (arguments.has("watch") || study.entries.empty())) throw Stopped();
  if (study.entries.empty()) {
    console.error(msg::nothing_to_judge(shown(folder)));
    Console::print_aside(skipped_text(study.skipped, console.err()));
    return study.hindered ? Exit::failure : Exit::usage;
  }
  if (!outputs.take_stdout() && arguments.has("json")) {
    write_study_json(study, locale, Console::print);
  } else if (!outputs.take_stdout()) {
    Console::print(study_text(study, console.out()));
  }
  // Half a table must not replace a whole one.
  if (study.interrupted) return Exit::interrupted;
  if (outputs.page.wanted())
    outputs.page.save(console, study_html(study, locale), shown(fs::canonical(folder).filename()));
  if (outputs.csv) save_output(console, *outputs.csv, study_csv(study, locale));
  if (study.hindered) return Exit::failure;
  for (const Exit status : {Exit::wrong, Exit::unsure}) {
    const auto has_it = [&](const Entry& entry) { return exit_for(entry.report.ruling) == status; };
    if (std::ranges::any_of(study.entries, has_it)) return status;
  }
  return Exit::ok;
}

Exit run_judge(const Arguments& arguments, Console& console) {
  Front front(arguments, console);
  const ProgramChoice program = program_choice(arguments);
  const std::vector<fs::path> inputs = files_of_program(front.session(), program);
  Outputs outputs{PageOutput(arguments, front.session(), inputs),
                  output_path(arguments, front.session(), "csv", inputs),
                  output_path(arguments, front.session(), "patch", inputs),
                  ReportPrinter(arguments, console, front)};
  if (std::error_code ignored; fs::is_directory(program.source, ignored)) {
    if (outputs.patch) throw UsageError(msg::patch_of_folder());
    if (!program.companion.empty()) throw UsageError(msg::with_of_folder());
    FolderRequest request{problem_choice(arguments),
                          program,
                          arguments.number("member-level", 1, 100).value_or(1),
                          reveal_option(arguments),
                          search_time_option(arguments),
                          hunt_option(arguments)};
    if (const Catalogue catalogue = front.session().catalogue();
        is_set_file(catalogue, request.problem.name))
      request.set = set_of(catalogue, {std::exchange(request.problem.name, "")}).problems;
    return front.once_or_watching([&] { return solutions_in_folder(front.session(), request); },
                                  [&] {
                                    front.stop_preparing();
                                    return show_study(arguments, console,
                                                      front.call(judge_folder, request), outputs);
                                  });
  }
  const JudgeRequest request{
      .problem = problem_choice(arguments),
      .program = program,
      .reveal = reveal_option(arguments),
      .search_time = search_time_option(arguments),
      .with_walkthrough = outputs.page.wanted(),
      .on_verdict = outputs.take_stdout() ? OnVerdict() : outputs.printer.early(),
      .repeat = arguments.has("same-attempt") ? Repeat::amends : Repeat::counts,
      .hunt = hunt_option(arguments)};
  return front.once_or_watching(
      [&] { return files_of_program(front.session(), program); },
      [&] {
        front.stop_preparing();
        const JudgeResult result = front.call(judge_file, request);
        if (result.report.ruling.verdict != Verdict::AC && !result.report.interrupted)
          front.prepare_later(request.problem, result.report.submission.problem);
        return show_judgement(arguments, console, result, outputs);
      });
}

}  // namespace

Command judge_command() {
  return {.operands = {"[PROBLEM|SET]", "SOURCE|FOLDER"},
          .summary = msg::judge_summary(),
          .details = msg::judge_details() + "\n\n" + msg::judge_folder_details(),
          .options = with_program_options({{"reference", "FILE", msg::reference_help()},
                                           {"format", "TEXT|@FILE", msg::other_format_help()},
                                           {"cases", "N", msg::pack_cases_help()},
                                           {"time-limit", "SECONDS", msg::other_time_limit_help()},
                                           {"memory-limit", "MB", msg::other_memory_limit_help()},
                                           {"tolerance", "EPS", msg::tolerance_help()},
                                           {"as-file", "NAME", msg::as_file_help()},
                                           {"reveal", reveal_choices(), msg::reveal_help()},
                                           {"same-attempt", "", msg::same_attempt_help()},
                                           {"hunt", "SECONDS", msg::hunt_help()},
                                           {"search-time", "SECONDS", msg::search_time_help()},
                                           {"patch", "OUT", msg::patch_help()},
                                           {"watch", "", msg::watch_help()},
                                           {"json", "", msg::json_help()},
                                           {"html", "OUT", msg::judge_html_help()},
                                           {"open", "", msg::open_help()},
                                           {"no-code", "", msg::no_code_help()},
                                           {"csv", "OUT", msg::csv_help()},
                                           {"member-level", "N", msg::member_level_help()}}),
          .examples = {{"puri judge boj_1080.py", msg::judge_example_path()},
                       {"puri judge gears Main.java --html report.html", msg::judge_example_page()},
                       {"puri judge moo a.cpp --watch --reveal verdict", msg::judge_example_exam()},
                       {"puri judge 1080 my.py --reveal line", msg::judge_example_line()},
                       {"puri judge study --csv week7.csv", msg::judge_example_folder()}},
          .run = run_judge};
}

}  // namespace puri
