#include "cli/present.hpp"

#include <unistd.h>

#include "base/strings.hpp"
#include "cli/desk.hpp"
#include "cli/options.hpp"
#include "cli/saved_cases.hpp"
#include "report/html_report.hpp"
#include "report/json_report.hpp"
#include "report/terminal_report.hpp"

namespace puri {
namespace {

// As a word that can be pasted into a shell.
std::string shell_word(const std::string& text) {
  const bool plain = text.find_first_of(" \t\n'\"\\$`!&|;<>()[]{}*?#~") == std::string::npos;
  return plain ? text : "'" + replace_all(text, "'", "'\\''") + "'";
}

}  // namespace

Reveal reveal_option(const Arguments& arguments) {
  const std::string name = arguments.value("reveal").value_or("hint");
  return name == "verdict" ? Reveal::verdict
         : name == "input" ? Reveal::input
         : name == "hint"  ? Reveal::hint
                           : Reveal::trace;
}

Exit exit_for(const Judgement& judgement) {
  if (judgement.interrupted) return Exit::interrupted;
  return judgement.verdict == Verdict::AC ? Exit::ok : Exit::wrong;
}

JudgeOptions judge_options(const Arguments& arguments, Console& console, const Subject& subject) {
  return {.first_inputs = saved_cases(subject, console),
          .input_file = input_file_option(arguments),
          .verdict_only = reveal_option(arguments) == Reveal::verdict};
}

Report report_for(const Arguments& arguments, const Subject& subject, Judgement judgement) {
  Report report = report_of(std::move(judgement), reveal_option(arguments));
  if (subject.built_in && !report.saved_at.empty()) {
    report.explain_command = "puri explain " + report.problem + " " + shell_word(report.saved_at);
  }
  return report;
}

void print_report(const Arguments& arguments, Console& console, const Report& report) {
  Console::print(arguments.has("json") ? dump(report_json(report, console.locale())) + "\n"
                                       : report_text(report, console.out()));
}

void save_report(const Arguments& arguments, Console& console, const Subject& subject,
                 const Report& report, PageOutput& page) {
  Html body = report_html(report, console.locale());
  if (subject.built_in && report.counterexample && reveal_option(arguments) >= Reveal::hint) {
    body += walkthrough_of(*subject.built_in, report.counterexample->test.input, console.locale(),
                           !arguments.has("no-code"));
  }
  page.save(console, body, join({report.problem, report.title}, " "));
}

void print_program_output(Console& console, std::string_view output) {
  Console::print(isatty(STDOUT_FILENO) != 0 ? safe_text(output, 2000, console.locale()) : output);
}

}  // namespace puri
