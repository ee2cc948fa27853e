#include "app/prepare.hpp"
#include "app/idle_preparing.hpp"
#include "app/problem_set.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/texts.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

std::string prepared_text(const PreparedProblem& problem, const Terminal& terminal) {
  const bool is_ready = problem.cases > 0;
  std::string text = terminal.paint(is_ready ? Ink::good : Ink::bad, is_ready ? "✓ " : "✗ ") +
                     heading_of(problem.info).in(terminal.locale) + "\n";
  text +=
      terminal.paragraph(is_ready ? msg::is_ready(problem.cases) : msg::cannot_be_ready(), "  ");
  for (const Text& caveat : problem.caveats) text += terminal.paragraph(caveat, "  - ");
  return text;
}

Exit run_prepare(const Arguments& arguments, Console& console) {
  Front front(arguments, console);
  if (arguments.has("idle")) {
    front.call(prepare_idly, {.name = arguments.operands.front()});
    return Exit::ok;
  }
  const Catalogue catalogue = front.session().catalogue();
  PrepareRequest request;
  for (const std::string& word : arguments.operands) {
    const Words names =
        is_set_file(catalogue, word) ? set_of(catalogue, {word}).problems : Words{word};
    for (const std::string& name : names)
      request.problems.push_back({.name = name, .generated_cases = cases_option(arguments)});
  }
  request.on_prepared = [&](const PreparedProblem& problem) {
    front.clear_progress();
    Console::print(prepared_text(problem, console.out()));
  };
  return front.call(prepare_problems, request) == 0 ? Exit::ok : Exit::failure;
}

}  // namespace

Command prepare_command() {
  return {.operands = {"PROBLEM|SET..."},
          .summary = msg::prepare_summary(),
          .details = msg::prepare_details(),
          .options = {{"cases", "N", msg::pack_cases_help()},
                      {"idle", "", msg::idle_help()},
                      {"jobs", "N", msg::jobs_help()}},
          .examples = {{"puri prepare 14891 1080 5904", msg::prepare_example()}},
          .run = run_prepare};
}

}  // namespace puri
