#include "app/trace.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "views/json/views.hpp"
#include "views/page/views.hpp"
#include "views/terminal/views.hpp"
#include "views/trace_texts.hpp"

namespace puri {
namespace {

Text input_title(TraceResult::Origin origin) {
  if (origin == TraceResult::Origin::counterexample) return msg::traced_counterexample();
  return origin == TraceResult::Origin::sample ? msg::traced_sample() : msg::traced_input();
}

Exit run_trace(const Arguments& arguments, Console& console) {
  arguments.forbid_both("json", "html");
  arguments.forbid_both("json", "open");
  Front front(arguments, console);
  const std::string file = arguments.value("input").value_or("-");
  const TraceRequest request{problem_choice(arguments), program_choice(arguments),
                             front.input(file), arguments.has("input")};
  std::vector<fs::path> inputs = files_of_program(front.session(), request.program);
  inputs.emplace_back(file);
  PageOutput page(arguments, front.session(), inputs);
  const auto [submission, origin, refusal, tracing, answer] = front.call(trace_file, request);
  const Locale locale = console.locale();
  if (!tracing) {
    if (arguments.has("json")) {
      Console::print(runs_json(submission, refusal, locale) + "\n");
    } else if (page.takes_stdout()) {
      Console::print_aside(sample_runs_text(submission, refusal, true, console.out()));
    } else {
      Console::print(sample_runs_text(submission, refusal, true, console.out()));
    }
    return Exit::wrong;
  }
  if (page.wanted()) {
    page.save(console, trace_html(*tracing, locale, answer), shown(submission.source.filename()));
  } else if (arguments.has("json")) {
    write_trace_json(tracing->own, locale, Console::print);
    Console::print("\n");
  } else {
    Console::print(trace_text(submission, input_title(origin), tracing->own, answer,
                              arguments.has("all"), console.out()));
  }
  return tracing->own.steps.empty() ? Exit::failure : Exit::ok;
}

}  // namespace

Command trace_command() {
  return {.operands = {"[PROBLEM]", "SOURCE"},
          .summary = msg::trace_summary(),
          .details = msg::trace_details(),
          .options = with_program_options({{"input", "FILE", msg::trace_input_help()},
                                           {"as-file", "NAME", msg::as_file_help()},
                                           {"all", "", msg::trace_all_help()},
                                           {"json", "", msg::json_help()},
                                           {"html", "OUT", msg::trace_html_help()},
                                           {"open", "", msg::open_help()}}),
          .examples = {{"puri trace boj_1080.py", msg::trace_example()},
                       {"puri trace bfs.cpp --input in.txt --open", msg::trace_example_page()}},
          .run = run_trace};
}

}  // namespace puri
