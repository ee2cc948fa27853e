#include <algorithm>

#include "app/browse.hpp"
#include "base/unicode.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

std::string code_text(const ShowResult& about, const std::string& language, Locale locale) {
  const auto& solutions = about.tutor->solutions;
  const auto listing = std::ranges::find(solutions, language, &doc::Listing::language);
  if (listing == solutions.end())
    throw UsageError(msg::no_model_solution(shown(about.problem.id), language));
  std::string code;
  for (const doc::CodeLine& line : listing->lines) code += line.text.in(locale) + "\n";
  return code;
}

// The command that gives the next piece of help, after so many hints.
std::string more_help(const Arguments& arguments, const Tutor& tutor, std::size_t hints_given,
                      const Terminal& terminal) {
  std::string command = "puri show " + shell_word(arguments.operands[0]);
  if (const auto packs = arguments.value("packs")) command += " --packs " + shell_word(*packs);
  command += hints_given < tutor.lesson.hints.size() ? " --hint " + std::to_string(hints_given + 1)
                                                     : " --lesson";
  return "\n" + terminal.paint(Ink::dim, terminal.say(msg::if_stuck())) + " " + printable(command) +
         "\n";
}

std::string hints_text(const Arguments& arguments, const ShowResult& about,
                       const Terminal& terminal) {
  const std::vector<Text>& hints = about.tutor->lesson.hints;
  if (hints.empty()) throw UsageError(msg::no_hints(shown(about.problem.id)));
  const std::size_t count = arguments.number("hint", 1, hints.size()).value();
  std::string text = terminal.paint(Ink::bold, terminal.say(heading_of(about.problem))) + "\n";
  for (std::size_t i = 0; i < count; ++i)
    text += terminal.section(msg::hint_heading(i + 1, hints.size()), hints[i]);
  return text + more_help(arguments, *about.tutor, count, terminal);
}

Exit run_show(const Arguments& arguments, Console& console) {
  arguments.forbid_both("code", "lesson");
  arguments.forbid_both("hint", "lesson");
  arguments.forbid_both("hint", "code");
  const bool needs_tutor =
      arguments.has("code") || arguments.has("hint") || arguments.has("lesson");
  Front front(arguments, console);
  const ShowResult about = front.call(
      show_problem, {{front.session().catalogue().settled(arguments.operands[0])}, needs_tutor});
  const Terminal terminal = console.out();
  if (const auto language = arguments.value("code")) {
    Console::print(code_text(about, *language, console.locale()));
    return Exit::ok;
  }
  if (arguments.has("hint")) {
    Console::print(hints_text(arguments, about, terminal));
    return Exit::ok;
  }
  Console::print(statement_text(about.problem, about.statement, terminal));
  if (arguments.has("lesson")) {
    Console::print(lesson_text(about.tutor->lesson, terminal) +
                   next_problems_text(about.next, terminal));
  } else if (about.tutor) {
    Console::print(more_help(arguments, *about.tutor, 0, terminal));
  }
  for (const Caveat& caveat : about.caveats) console.note(caveat.text);
  return Exit::ok;
}

}  // namespace

Command show_command() {
  return {.operands = {"PROBLEM"},
          .summary = msg::show_summary(),
          .details = msg::show_details(),
          .options = {{"hint", "N", msg::hint_help()},
                      {"lesson", "", msg::lesson_help()},
                      {"code", "cpp|python|java", msg::code_help()}},
          .examples = {{"puri show 1080", msg::show_example()},
                       {"puri show 2178 --hint 1", msg::show_example_hint()},
                       {"puri show moo --code python", msg::show_example_code()}},
          .run = run_show};
}

}  // namespace puri
