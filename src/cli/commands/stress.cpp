#include <cmath>

#include "app/judge.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

std::optional<double> real_option(const Arguments& arguments, const std::string& name,
                                  double most) {
  if (!arguments.has(name)) return std::nullopt;
  const std::string text = *arguments.value(name);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value) || value <= 0 || value > most) {
    throw UsageError(msg::bad_real(name, static_cast<int>(most), printable(text)));
  }
  return value;
}

Exit run_stress(const Arguments& arguments, Console& console) {
  arguments.forbid_both("checker", "tolerance");
  for (const std::string needed : {"reference", "generator"}) {
    if (!arguments.has(needed))
      throw UsageError(msg::missing_option(needed) + "\n" + msg::see_help("puri stress"));
  }
  const double seconds = real_option(arguments, "time-limit", 120).value_or(2);
  Front front(arguments, console);
  ReportPrinter printer(arguments, console, front);
  const StressRequest request{
      .program = program_choice(arguments),
      .reference = *arguments.value("reference"),
      .generator = *arguments.value("generator"),
      .validator = arguments.value("validator").value_or(""),
      .checker = arguments.value("checker").value_or(""),
      .limits = {static_cast<int>(std::ceil(1000 * seconds)),
                 static_cast<int>(arguments.number("memory-limit", 1, 65536).value_or(256))},
      .cases = cases_option(arguments).value_or(300),
      .tolerance = real_option(arguments, "tolerance", 1),
      .on_verdict = printer.early()};
  const Report report = front.call(stress_file, request);
  printer.print(report);
  return exit_for(report);
}

}  // namespace

Command stress_command() {
  return {.operands = {"SOURCE"},
          .summary = msg::stress_summary(),
          .details = msg::stress_details(),
          .options = with_program_options({{"reference", "REF", msg::stress_reference_help()},
                                           {"generator", "GEN", msg::generator_help()},
                                           {"validator", "V", msg::validator_help()},
                                           {"checker", "C", msg::checker_help()},
                                           {"cases", "N", msg::cases_help()},
                                           {"tolerance", "EPS", msg::tolerance_help()},
                                           {"time-limit", "SECONDS", msg::time_limit_help()},
                                           {"memory-limit", "MB", msg::memory_limit_help()},
                                           {"json", "", msg::json_help()}}),
          .examples = {{"puri stress my.cpp --reference brute.py --generator gen.py",
                        msg::stress_example()}},
          .run = run_stress};
}

}  // namespace puri
