#include <algorithm>

#include "app/browse.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "render/terminal_explanation.hpp"
#include "report/problem_views.hpp"

namespace puri {
namespace {

std::string code_text(const Tutor& tutor, const std::string& language, Locale locale) {
  const auto listing = std::ranges::find(tutor.solutions, language, &doc::Listing::language);
  std::string code;
  for (const doc::CodeLine& line : listing->lines) code += line.text.in(locale) + "\n";
  return code;
}

Exit run_show(const Arguments& arguments, Console& console) {
  arguments.forbid_both("code", "lesson");
  const auto language = arguments.value("code");
  const ShowResult shown =
      Front(arguments, console)
          .call(show_problem, {{arguments.operands[0]}, language || arguments.has("lesson")});
  if (language) {
    Console::print(code_text(*shown.tutor, *language, console.locale()));
    return Exit::ok;
  }
  Console::print(statement_text(shown.problem, shown.statement, console.out()));
  if (arguments.has("lesson")) Console::print(lesson_text(shown.tutor->lesson, console.out()));
  for (const Caveat& caveat : shown.caveats) console.note(caveat.text);
  return Exit::ok;
}

}  // namespace

Command show_command() {
  return {.operands = {"PROBLEM"},
          .summary = msg::show_summary(),
          .details = msg::show_details(),
          .options = {{"code", "cpp|python|java", msg::code_help()},
                      {"lesson", "", msg::lesson_help()}},
          .examples = {{"puri show 1080", msg::show_example()},
                       {"puri show moo --code python", msg::show_example_code()}},
          .run = run_show};
}

}  // namespace puri
