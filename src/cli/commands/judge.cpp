#include "base/error.hpp"
#include "cli/desk.hpp"
#include "cli/help_texts.hpp"
#include "cli/page.hpp"
#include "cli/present.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

Subject subject_for(const Arguments& arguments, const fs::path& source) {
  if (arguments.operands.size() == 2) return subject_named(arguments.operands[0]);
  const Inference inference = infer(source);
  if (inference.candidates.size() == 1) return subject_named(inference.candidates.front());
  throw UsageError(shown(source) + ": " + why_unclear(inference) + "\n" +
                   msg::name_the_problem(shown(source)));
}

Exit run(const Arguments& arguments, Console& console) {
  const fs::path path = arguments.operands.back();
  Desk desk(arguments, console);
  const std::string code = read_file(path, largest_source);
  const SourceFile source = prepare_source(path, desk.language_for(path), code);
  const Subject subject = subject_for(arguments, path);
  const auto page = output_path(arguments, "html", path);
  Judgement judgement =
      judge(desk.workshop, subject.task, source, {.input_file = input_file_option(arguments)});
  desk.progress.clear();
  return present(arguments, console, subject, std::move(judgement), page);
}

}  // namespace

Command judge_command() {
  std::vector<Option> options = desk_options();
  options.insert(options.end(), {{"as-file", "NAME", msg::as_file_help()},
                                 {"reveal", "verdict|input|hint|trace", msg::reveal_help()},
                                 {"json", "", msg::json_help()},
                                 {"html", "OUT", msg::judge_html_help()},
                                 {"no-code", "", msg::no_code_help()}});
  return {
      .operands = {"[PROBLEM]", "SOURCE"},
      .summary = msg::judge_summary(),
      .details = msg::judge_details(),
      .options = options,
      .examples = {{"puri judge boj_1080.py", msg::judge_example_path()},
                   {"puri judge gears Main.java --html report.html", msg::judge_example_page()}},
      .run = run};
}

}  // namespace puri
