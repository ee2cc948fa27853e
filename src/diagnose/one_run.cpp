#include "base/unicode.hpp"
#include "diagnose/detectors.hpp"
#include "diagnose/texts.hpp"
#include "program/blame.hpp"
#include "program/language_support.hpp"

namespace puri {
namespace {

// The output is not all there, though what there is of it is right.
bool stops_short(const Trial& failure) {
  const std::string_view output = trim_end(failure.run.output);
  return trim_end(failure.test.answer).starts_with(output) &&
         !same_words(failure.test.answer, output);
}

void add_answer_hints(const SourceHabits& habits, const Trial& failure, Findings& hints) {
  const Execution& run = failure.run;
  if (run.crash.kind != CrashKind::none) {
    hints.push_back(Finding::hint(ids::thread_crashed,
                                  msg::thread_crashed(printable(run.crash.name)), run.crash.line));
  } else if (same_words(failure.test.answer, run.output)) {
    hints.push_back(Finding::hint(ids::only_whitespace, msg::only_whitespace()));
  } else if (habits.unflushed_writer && stops_short(failure)) {
    hints.push_back(Finding::hint(ids::no_flush, msg::no_flush(), habits.unflushed_writer));
  } else if (trim(run.output).empty() && !habits.writes) {
    hints.push_back(Finding::hint(ids::prints_nothing, msg::prints_nothing()));
  }
}

void add_crash_hints(const SourceFile& source, const Trial& failure, Findings& hints) {
  const SourceHabits& habits = source.habits;
  const std::string_view missing_module = source.language.support->running.missing_module;
  const Execution& run = failure.run;
  if (run.crash.kind == CrashKind::exit_status && habits.void_main) {
    hints.push_back(Finding::hint(ids::void_main, msg::void_main(), habits.void_main));
  } else if (run.crash.kind == CrashKind::exit_status &&
             same_output(failure.test.answer, run.output)) {
    hints.push_back(Finding::hint(ids::exit_status, msg::exit_status(run.exit_code)));
  } else if (!missing_module.empty() && contains(run.errors, missing_module)) {
    hints.push_back(Finding::hint(ids::missing_module,
                                  join({msg::missing_module(), missing_library(run.errors)}, " "),
                                  run.crash.line));
  }
}

}  // namespace

Crash located_crash(const Trial& failure, const Crash& checked) {
  Crash crash = failure.run.crash;
  if (failure.verdict == Verdict::RE && !crash.line) crash.line = checked.line;
  return crash;
}

std::optional<Difference> difference_in(const Problem& problem, const Trial& failure) {
  if (failure.verdict != Verdict::WA) return std::nullopt;
  return first_difference(failure.test.answer, failure.run.output, problem.info().tolerance);
}

Findings hints_on(const SourceFile& source, const Trial& failure, const Crash& checked) {
  Findings hints;
  if (const auto fault = name_fault(checked)) {
    hints.push_back(*fault);
  } else if (failure.run.exceeded == Exceeded::wall) {
    hints.push_back(Finding::hint(ids::waiting, msg::it_waited()));
  }
  if (const auto crash = name_crash(source.language, failure.run, checked))
    add_findings(hints, {*crash});
  if (failure.verdict == Verdict::WA) add_answer_hints(source.habits, failure, hints);
  if (failure.verdict == Verdict::RE) add_crash_hints(source, failure, hints);
  return hints;
}

}  // namespace puri
