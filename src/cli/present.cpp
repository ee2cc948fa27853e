#include "cli/present.hpp"

#include "base/strings.hpp"
#include "cli/page.hpp"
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

Exit present(const Arguments& arguments, Console& console, const Subject& subject,
             Judgement judgement, const std::optional<fs::path>& page) {
  const Reveal reveal = reveal_option(arguments);
  const Locale locale = console.locale();
  Report report = report_of(std::move(judgement), reveal);
  if (subject.built_in && !report.saved_at.empty()) {
    report.explain_command = "puri explain " + report.problem + " " + shell_word(report.saved_at);
  }
  if (page != "-") {
    Console::print(arguments.has("json") ? dump(report_json(report, locale)) + "\n"
                                         : report_text(report, console.out()));
  }
  if (page) {
    Html body = report_html(report, locale);
    if (subject.built_in && report.counterexample && reveal >= Reveal::hint) {
      body += walkthrough_of(*subject.built_in, report.counterexample->test.input, locale,
                             !arguments.has("no-code"));
    }
    save_output(console, *page, body.page(join({report.problem, report.title}, " "), locale));
  }
  return exit_for(report);
}

}  // namespace puri
