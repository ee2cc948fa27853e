#include "app/judge.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/texts.hpp"
#include "views/page/views.hpp"

namespace puri {
namespace {

Exit run_stress(const Arguments& arguments, Console& console) {
  arguments.forbid_both("checker", "tolerance");
  const Text see_help = "\n" + msg::see_help("puri stress");
  if (!arguments.has("reference")) throw UsageError(msg::missing_option("reference") + see_help);
  if (!arguments.has("generator") && !arguments.has("format"))
    throw UsageError(msg::needs_cases() + see_help);
  Front front(arguments, console);
  const ProgramChoice program = program_choice(arguments);
  std::vector<fs::path> inputs = files_of_program(front.session(), program);
  if (const std::string format = arguments.value("format").value_or(""); format.starts_with('@'))
    inputs.emplace_back(format.substr(1));
  PageOutput page(arguments, front.session(), inputs);
  const auto patch = output_path(arguments, front.session(), "patch", inputs);
  const bool takes_stdout = page.takes_stdout() || patch == "-";
  ReportPrinter printer(arguments, console, front);
  // A generator keeps to that number however slow it is, and a format need not.
  constexpr std::size_t usual_cases = 300;
  auto cases = cases_option(arguments);
  if (arguments.has("generator")) cases = cases.value_or(usual_cases);
  const StressRequest request{.program = program,
                              .reference = *arguments.value("reference"),
                              .generator = arguments.value("generator").value_or(""),
                              .validator = arguments.value("validator").value_or(""),
                              .checker = arguments.value("checker").value_or(""),
                              .format = format_option(arguments),
                              .limits = limit_options(arguments).over({2000, 256}),
                              .cases = cases,
                              .tolerance = tolerance_option(arguments),
                              .reveal = reveal_option(arguments),
                              .search_time = search_time_option(arguments),
                              .on_verdict = takes_stdout ? OnVerdict() : printer.early(),
                              .hunt = hunt_option(arguments)};
  front.stop_preparing();
  const Report report = front.call(stress_file, request);
  if (!takes_stdout) printer.print(report);
  if (page.wanted())
    page.save(console, report_html(report, console.locale()), shown(program.source.filename()));
  if (patch) save_patch(console, *patch, report);
  return exit_for(report);
}

}  // namespace

Command stress_command() {
  return {
      .operands = {"SOURCE"},
      .summary = msg::stress_summary(),
      .details = msg::stress_details(),
      .options = with_program_options({{"reference", "REF", msg::stress_reference_help()},
                                       {"format", "TEXT|@FILE", msg::format_help()},
                                       {"generator", "GEN", msg::generator_help()},
                                       {"validator", "V", msg::validator_help()},
                                       {"checker", "C", msg::checker_help()},
                                       {"cases", "N", msg::cases_help()},
                                       {"tolerance", "EPS", msg::tolerance_help()},
                                       {"time-limit", "SECONDS", msg::time_limit_help()},
                                       {"memory-limit", "MB", msg::memory_limit_help()},
                                       {"reveal", reveal_choices(), msg::reveal_help()},
                                       {"hunt", "SECONDS", msg::hunt_help()},
                                       {"search-time", "SECONDS", msg::search_time_help()},
                                       {"patch", "OUT", msg::patch_help()},
                                       {"json", "", msg::json_help()},
                                       {"html", "OUT", msg::stress_html_help()}}),
      .examples = {{"puri stress my.cpp --reference brute.py --format 'N 1..1000; A[N] 1..10^9'",
                    msg::stress_example_format()},
                   {"puri stress my.cpp --reference brute.py --generator gen.py",
                    msg::stress_example()}},
      .run = run_stress};
}

}  // namespace puri
