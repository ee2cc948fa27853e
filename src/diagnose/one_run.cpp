#include "diagnose/one_run.hpp"

#include "base/unicode.hpp"
#include "diagnose/texts.hpp"
#include "program/blame.hpp"

namespace puri {
namespace {

// UBSan says "signed integer overflow: A + B cannot be represented in type 'T'".
Text overflow_words(const std::string& detail) {
  const std::size_t start = detail.find(": ");
  const std::size_t end = detail.find(" cannot be represented in type '");
  if (start >= end || end == std::string::npos) return msg::some_overflow();
  return msg::integer_overflow(printable(split(detail.substr(end), '\'').at(1)),
                               printable(detail.substr(start + 2, end - start - 2)));
}

// A sanitizer's finding, in the reader's language.
Finding sanitizer_hint(const Crash& checked) {
  const auto says = [&](const char* words) { return contains(checked.detail, words); };
  const auto hint = [&](const char* id, const Text& text) {
    return Finding::hint(id, text, checked.line);
  };
  if (checked.kind == CrashKind::integer_overflow || says("cannot be represented"))
    return hint("integer-overflow", overflow_words(checked.detail));
  if (checked.kind == CrashKind::out_of_bounds) return hint("out-of-bounds", msg::out_of_bounds());
  if (checked.kind == CrashKind::division_by_zero)
    return hint("division-by-zero", msg::division_by_zero());
  if (says("null pointer") || says("misaligned")) return hint("bad-pointer", msg::bad_pointer());
  if (says("use-after") || says("free")) return hint("freed-memory", msg::freed_memory());
  if (says("shift")) return hint("bad-shift", msg::bad_shift());
  if (says("without returning")) return hint("no-return-value", msg::no_return_value());
  return hint("undefined-behaviour", msg::undefined_behaviour(printable(checked.detail)));
}

// The output is not all there, though what there is of it is right.
bool stops_short(const Trial& failure) {
  const std::string_view output = trim_end(failure.run.output);
  return trim_end(failure.test.answer).starts_with(output) &&
         !same_words(failure.test.answer, output);
}

void add_answer_hints(const SourceHabits& habits, const Trial& failure, Findings& hints) {
  const Execution& run = failure.run;
  if (run.crash.kind != CrashKind::none) {
    hints.push_back(Finding::hint("thread-crashed", msg::thread_crashed(printable(run.crash.name)),
                                  run.crash.line));
  } else if (same_words(failure.test.answer, run.output)) {
    hints.push_back(Finding::hint("only-whitespace", msg::only_whitespace()));
  } else if (habits.unflushed_writer && stops_short(failure)) {
    hints.push_back(Finding::hint("no-flush", msg::no_flush(), habits.unflushed_writer));
  } else if (trim(run.output).empty() && !habits.writes) {
    hints.push_back(Finding::hint("prints-nothing", msg::prints_nothing()));
  }
}

void add_crash_hints(const SourceHabits& habits, const Trial& failure, Findings& hints) {
  const Execution& run = failure.run;
  if (run.crash.kind == CrashKind::exit_status && habits.void_main) {
    hints.push_back(Finding::hint("void-main", msg::void_main(), habits.void_main));
  } else if (run.crash.kind == CrashKind::exit_status &&
             same_output(failure.test.answer, run.output)) {
    hints.push_back(Finding::hint("exit-status", msg::exit_status(run.exit_code)));
  } else if (contains(run.errors, "No module named") ||
             contains(run.errors, "Cannot find module")) {
    hints.push_back(Finding::hint("missing-module",
                                  join({msg::missing_module(), missing_library(run.errors)}, " "),
                                  run.crash.line));
  }
}

}  // namespace

std::optional<Crash> run_checked(const Tester& tester, const Trial& failure) {
  // What makes a program hang has happened long before the limit.
  Tester impatient = tester;
  if (failure.verdict == Verdict::TLE) impatient.most_cpu_ms = 1000;
  auto checked = impatient.inspect(Inspection::sanitizers, failure.test);
  // Frames are larger in this build, so its overflow says nothing of a program that ran to the end.
  if (checked && checked->kind == CrashKind::too_deep && failure.verdict == Verdict::WA)
    return Crash();
  return checked;
}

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
  if (checked.line && !checked.detail.empty() && checked.kind != CrashKind::too_deep) {
    hints.push_back(sanitizer_hint(checked));
  } else if (failure.run.exceeded == Exceeded::wall) {
    hints.push_back(Finding::hint("waiting", msg::it_waited()));
  }
  if (failure.verdict == Verdict::WA) add_answer_hints(source.habits, failure, hints);
  if (failure.verdict == Verdict::RE) add_crash_hints(source.habits, failure, hints);
  return hints;
}

}  // namespace puri
