#include "cli/catalogue.hpp"
#include "cli/help_texts.hpp"
#include "cli/input.hpp"
#include "cli/lookup.hpp"
#include "cli/page.hpp"
#include "cli/texts.hpp"
#include "render/json_explanation.hpp"
#include "render/terminal_explanation.hpp"

namespace puri {
namespace {

std::string chosen_input(const Problem& problem, const Arguments& arguments, Console& console) {
  const auto samples = samples_of(problem);
  if (const auto number = arguments.number("sample", 1, samples.size())) {
    if (arguments.operands.size() > 1) throw UsageError(msg::file_or_sample());
    return samples[*number - 1].input;
  }
  const std::string file = file_operand(arguments);
  if (is_typed(file)) {
    const Terminal terminal = console.err();
    Console::print_aside(terminal.paragraph(msg::what_to_type(problem.statement.input)) +
                         indented(samples.front().input, "  ") +
                         terminal.paragraph(msg::or_take_a_sample(arguments.operands[0])) + "\n");
  }
  return clean_file(console, problem.engine, file);
}

Exit run(const Arguments& arguments, Console& console) {
  arguments.forbid_both("json", "html");
  arguments.forbid_both("json", "open");
  if (const auto packed = Catalogue(arguments).pack_problem(arguments.operands[0]))
    throw UsageError(msg::only_built_in(shown(packed->id)));
  const Problem problem = problem_named(arguments.operands[0]);
  PageOutput page(arguments, file_operand(arguments));
  const std::string input = chosen_input(problem, arguments, console);
  if (page.wanted()) {
    const Html body = walkthrough_of(problem, input, console.locale(), !arguments.has("no-code"));
    page.save(console, body, heading_of(problem));
  } else if (arguments.has("json")) {
    Console::print(dump(explanation_json(problem.id(), problem.explain(input), console.locale())) +
                   "\n");
  } else {
    const Terminal terminal = console.out();
    Console::print(terminal.paint(Ink::bold, terminal.say(heading_of(problem))) + "\n" +
                   explanation_text(problem.explain(input), terminal, arguments.has("all")));
  }
  return Exit::ok;
}

}  // namespace

Command explain_command() {
  return {
      .operands = {"PROBLEM", "[FILE]"},
      .summary = msg::explain_summary(),
      .details = msg::explain_details(),
      .options = {{"sample", "N", msg::sample_help()},
                  {"all", "", msg::all_help()},
                  {"json", "", msg::json_help()},
                  {"html", "OUT", msg::explain_html_help()},
                  {"open", "", msg::open_help()},
                  {"no-code", "", msg::no_code_help()}},
      .examples = {{"puri explain gears --sample 1", msg::explain_example_sample()},
                   {"puri explain 1080 input.txt --html 1080.html", msg::explain_example_page()}},
      .run = run};
}

}  // namespace puri
