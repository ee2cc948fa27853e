#include <algorithm>

#include "cli/catalogue.hpp"
#include "cli/help_texts.hpp"
#include "cli/lookup.hpp"
#include "cli/pack_actions.hpp"
#include "cli/texts.hpp"
#include "problem/solution.hpp"
#include "render/terminal_explanation.hpp"

namespace puri {
namespace {

std::string statement_text(const Problem& problem, const Terminal& terminal) {
  const Statement& statement = problem.statement;
  const Sample sample = samples_of(problem).front();
  return terminal.paint(Ink::bold, terminal.say(heading_of(problem))) + "\n" +
         terminal.table({{msg::technique_label(), statement.technique},
                         {msg::limits_label(), msg::time_and_memory(problem.limits.time_ms / 1000,
                                                                    problem.limits.memory_mb)}},
                        2) +
         terminal.section(msg::problem_heading(), statement.story) +
         terminal.section(msg::input_heading(), statement.input) +
         terminal.section(msg::output_heading(), statement.output) +
         terminal.heading(msg::bounds_heading()) +
         terminal.table(
             {{msg::official_label(), statement.bounds}, {"puri solve", statement.beyond}}, 2) +
         terminal.heading(msg::sample_input_heading()) + indented(sample.input, "  ") +
         terminal.heading(msg::sample_output_heading()) + indented(sample.output, "  ");
}

std::string code_text(const Problem& problem, std::string_view language, Locale locale) {
  const auto& file = *std::ranges::find(solution_files, language, &SolutionFile::language);
  std::string code;
  for (const doc::CodeLine& line : model_solution(problem, file, locale)) code += line.text + "\n";
  return code;
}

Exit run(const Arguments& arguments, Console& console) {
  if (const auto packed = Catalogue(arguments).pack_problem(arguments.operands[0])) {
    return show_pack_problem(arguments, console, *packed);
  }
  arguments.forbid_both("code", "lesson");
  const Problem problem = problem_named(arguments.operands[0]);
  if (const auto language = arguments.value("code")) {
    Console::print(code_text(problem, *language, console.locale()));
  } else {
    Console::print(statement_text(problem, console.out()));
    if (arguments.has("lesson")) Console::print(lesson_text(lesson_of(problem), console.out()));
  }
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
          .run = run};
}

}  // namespace puri
