#include "base/error.hpp"
#include "base/strings.hpp"
#include "cli/help_texts.hpp"
#include "cli/input.hpp"
#include "cli/options.hpp"
#include "cli/present.hpp"
#include "cli/rounds.hpp"
#include "cli/saved_cases.hpp"
#include "cli/texts.hpp"
#include "judge/rehearse.hpp"
#include "report/terminal_report.hpp"
#include "study/survey.hpp"

namespace puri {
namespace {

constexpr Limits limits_without_problem{.time_ms = 10'000, .memory_mb = 1024};

std::optional<Subject> subject_for(const Arguments& arguments, Console& console, const Desk& desk) {
  if (arguments.operands.size() == 2) return desk.subject_named(arguments.operands[0]);
  const fs::path source = arguments.operands[0];
  const Inference inference = desk.catalogue.infer(source);
  if (inference.candidates.size() == 1) return desk.subject_named(inference.candidates.front());
  if (arguments.has("save")) throw UsageError(msg::save_needs());
  console.note(msg::just_running(why_unclear(inference)), shown(source));
  return std::nullopt;
}

Case own_case(const Arguments& arguments, Console& console, const Subject& subject,
              const std::string& file) {
  const std::string input = own_input(console, subject, file);
  auto answer = subject.task.answer(input);
  if (!answer && !subject.built_in)
    throw SystemError(join(
        {msg::lacks_reference(shown(subject.task.id)), join(subject.task.notes(), "\n")}, "\n"));
  if (!answer && arguments.has("save"))
    throw UsageError(shown(file) + ": " + msg::outside_bounds());
  if (!answer) {
    console.note(msg::outside_bounds(), shown(file));
    answer = solve_text(subject.built_in->engine, input) + "\n";
  }
  if (arguments.has("save")) console.note(msg::case_saved(shown(save_case(subject.task, input))));
  return {input, *answer, CaseKind::saved};
}

// Many of a pack's problems have no samples.
std::vector<Case> samples_or_first_cases(const Task& task) {
  const std::size_t count =
      task.sample_count > 0 ? task.sample_count : std::min<std::size_t>(task.case_count, 3);
  std::vector<Case> cases;
  for (std::size_t i = 0; i < count; ++i) {
    if (auto test = task.case_at(i); test && test->kind != CaseKind::unanswered)
      cases.push_back(std::move(*test));
  }
  if (cases.empty())
    throw SystemError(join({msg::no_samples(shown(task.id)), join(task.notes(), "\n")}, "\n"));
  return cases;
}

std::vector<Case> chosen_cases(const Arguments& arguments, Console& console,
                               const std::optional<Subject>& subject) {
  const std::string file = arguments.value("input").value_or("-");
  if (subject && !arguments.has("input")) return samples_or_first_cases(subject->task);
  if (is_typed(file))
    console.note(subject && subject->built_in ? msg::type_the_input() : msg::type_until_end());
  return {subject ? own_case(arguments, console, *subject, file) : Case{plain_file(file)}};
}

// With nothing to compare, the program's output is the result, and all else goes to stderr.
void print_bare(Console& console, const Rehearsal& rehearsal) {
  for (const Trial& trial : rehearsal.trials) print_program_output(console, trial.outcome.output);
  Console::print_aside(rehearsal_text(rehearsal, console.err(), false));
}

Exit run(const Arguments& arguments, Console& console) {
  if (arguments.has("save") && !arguments.has("input")) throw UsageError(msg::save_needs());
  const fs::path path = arguments.operands.back();
  Desk desk(arguments, console);
  const Language& language = desk.language_for(path);
  auto subject = subject_for(arguments, console, desk);
  const Task no_task{.limits = limits_without_problem,
                     .accepts = [](const Case&, const std::string&) { return true; }};
  const bool input_is_file = arguments.value("input").value_or("-") != "-";
  const auto files = [&] {
    return input_is_file ? std::vector<fs::path>{path, *arguments.value("input")}
                         : std::vector{path};
  };

  const bool reads_stdin = !input_is_file && (arguments.has("input") || !subject);
  std::vector<Case> cases;
  return once_or_watching(arguments, console, desk, files, [&](const Workshop& workshop) {
    if (subject) desk.refresh(*subject);
    if (cases.empty() || !reads_stdin) cases = chosen_cases(arguments, console, subject);
    const Rehearsal rehearsal =
        rehearse(workshop, subject ? subject->task : no_task, read_source(path, language), cases,
                 input_file_option(arguments));
    desk.progress.clear();
    if (subject) {
      Console::print(rehearsal_text(rehearsal, console.out(), true));
    } else {
      print_bare(console, rehearsal);
    }
    return exit_for(rehearsal.judgement);
  });
}

}  // namespace

Command run_command() {
  std::vector<Option> options = desk_options();
  options.insert(options.end(), {{"reference", "FILE", msg::reference_help()},
                                 {"input", "FILE", msg::input_help()},
                                 {"save", "", msg::save_help()},
                                 {"as-file", "NAME", msg::as_file_help()},
                                 {"watch", "", msg::watch_help()}});
  return {.operands = {"[PROBLEM]", "SOURCE"},
          .summary = msg::run_summary(),
          .details = msg::run_details(),
          .options = options,
          .examples = {{"puri run boj_1080.py", msg::run_example_samples()},
                       {"puri run 1080 a.cpp --input - --save", msg::run_example_own()}},
          .run = run};
}

}  // namespace puri
