#include "app/browse.hpp"
#include "base/unicode.hpp"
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

InputFile chosen_input(const Arguments& arguments, Console& console, Front& front,
                       const Tutor& tutor) {
  if (arguments.has("sample") && tutor.samples.empty())
    throw UsageError(msg::no_sample(shown(arguments.operands[0])));
  if (const auto number = arguments.number("sample", 1, tutor.samples.size())) {
    if (arguments.operands.size() > 1) throw UsageError(msg::file_or_sample());
    return input_of_text("sample", tutor.samples[*number - 1].input);
  }
  return front.input(file_operand(arguments), [&] {
    if (tutor.samples.empty()) return;
    const Terminal terminal = console.err();
    Console::print_aside(terminal.paragraph(msg::what_to_type(tutor.input_format)) +
                         indented(printable_lines(tutor.samples.front().input), "  ") +
                         terminal.paragraph(msg::or_take_a_sample(arguments.operands[0])) + "\n");
  });
}

// It may also have been pasted, or read from a file.
bool is_a_sample(const std::string& input, const Tutor& tutor) {
  const std::size_t size = count_words(input);
  return std::ranges::any_of(tutor.samples, [&](const auto& sample) {
    return count_words(sample.input) == size && words_of(sample.input) == words_of(input);
  });
}

Exit run_explain(const Arguments& arguments, Console& console) {
  arguments.forbid_both("json", "html");
  arguments.forbid_both("json", "open");
  Front front(arguments, console);
  const ProblemChoice choice{arguments.operands[0]};
  const ShowResult about = front.call(show_problem, {.problem = choice, .with_tutor = true});
  PageOutput page(arguments, front.session(), {file_operand(arguments)});
  doc::Walkthrough walkthrough =
      front.call(explain_input, {choice, chosen_input(arguments, console, front, *about.tutor)});
  if (page.wanted()) {
    if (arguments.has("no-code")) walkthrough.listings.clear();
    page.save(console, walkthrough_html(walkthrough, console.locale()), heading_of(about.problem));
  } else if (arguments.has("json")) {
    Console::print(explanation_json(about.problem.id, walkthrough.explanation, console.locale()) +
                   "\n");
  } else {
    const Terminal terminal = console.out();
    const bool all_steps = arguments.has("all") || is_a_sample(walkthrough.input, *about.tutor);
    Console::print(terminal.paint(Ink::bold, terminal.say(heading_of(about.problem))) + "\n" +
                   explanation_text(walkthrough.explanation, terminal, all_steps));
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
      .run = run_explain};
}

}  // namespace puri
