#include <cmath>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "cli/desk.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/present.hpp"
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

// A pack's problem, from flags and not from a folder.
PackProblem problem_from(const Arguments& arguments, const Desk& desk) {
  arguments.forbid_both("checker", "tolerance");
  for (const char* needed : {"reference", "generator"}) {
    if (!arguments.has(needed))
      throw UsageError(msg::missing_operand(std::string("--") + needed) + "\n" +
                       msg::see_help("puri stress"));
  }
  PackProblem problem{
      .id = "stress",
      .limits = {static_cast<int>(
                     std::ceil(1000 * real_option(arguments, "time-limit", 120).value_or(2))),
                 static_cast<int>(arguments.number("memory-limit", 1, 65536).value_or(256))},
      .references = {file_option(arguments, "reference")},
      .generators = {file_option(arguments, "generator")},
      .validator = file_option(arguments, "validator"),
      .checker = file_option(arguments, "checker"),
      .generated_cases = cases_option(arguments).value_or(300),
      .tolerance = real_option(arguments, "tolerance", 1)};
  for (const fs::path& file : {problem.references.front(), problem.generators.front(),
                               problem.validator, problem.checker}) {
    if (file.empty()) continue;
    if (language_of_file(desk.languages, file) == nullptr)
      throw UsageError(msg::unknown_part_language(shown(file)));
    add_headers(problem, file.parent_path());
  }
  apply_include(arguments, problem);
  return problem;
}

Exit run(const Arguments& arguments, Console& console) {
  const fs::path path = arguments.operands[0];
  Desk desk(arguments, console);
  const SourceFile source = read_source(path, desk.language_for(path));
  const Subject subject = desk.subject_of(problem_from(arguments, desk));
  // One file may be stressed against many problems, so an old counterexample need not fit this one.
  Judgement judgement = judge(desk.workshop, subject.task, source, {.retry = false});
  desk.progress.clear();
  const Report report = report_for(arguments, subject, std::move(judgement));
  print_report(arguments, console, report);
  return exit_for(report);
}

}  // namespace

Command stress_command() {
  std::vector<Option> options{{"reference", "REF", msg::stress_reference_help()},
                              {"generator", "GEN", msg::generator_help()},
                              {"validator", "V", msg::validator_help()},
                              {"checker", "C", msg::checker_help()},
                              {"cases", "N", msg::cases_help()},
                              {"tolerance", "EPS", msg::tolerance_help()},
                              {"time-limit", "SECONDS", msg::time_limit_help()},
                              {"memory-limit", "MB", msg::memory_limit_help()},
                              {"json", "", msg::json_help()}};
  for (const Option& option : desk_options()) options.push_back(option);
  return {.operands = {"SOURCE"},
          .summary = msg::stress_summary(),
          .details = msg::stress_details(),
          .options = options,
          .examples = {{"puri stress my.cpp --reference brute.py --generator gen.py",
                        msg::stress_example()}},
          .run = run};
}

}  // namespace puri
