#include "diagnose/one_run.hpp"

#include "base/unicode.hpp"
#include "diagnose/texts.hpp"
#include "problem/compare.hpp"

namespace puri {
namespace {

Finding sanitizer_hint(const Crash& checked) {
  const char* id = checked.kind == CrashKind::integer_overflow   ? "integer-overflow"
                   : checked.kind == CrashKind::out_of_bounds    ? "out-of-bounds"
                   : checked.kind == CrashKind::division_by_zero ? "division-by-zero"
                                                                 : "undefined-behaviour";
  return Finding::hint(id, msg::sanitizer_hint(printable(checked.detail)), checked.line);
}

}  // namespace

std::optional<Crash> run_checked(const Tester& tester, const Trial& failure) {
  if (failure.verdict == Verdict::OLE) return std::nullopt;
  auto checked = tester.inspect(Inspection::sanitizers, failure.test);
  // Frames are larger in this build, so its overflow says nothing of a program that ran to the end.
  if (checked && checked->kind == CrashKind::too_deep && failure.verdict == Verdict::WA)
    return Crash();
  return checked;
}

Crash located_crash(const Trial& failure, const Crash& checked) {
  Crash crash = failure.run.crash;
  if (failure.verdict != Verdict::RE || crash.line) return crash;
  crash.line = checked.line;
  if (crash.detail.empty()) crash.detail = checked.detail;
  return crash;
}

Findings hints_on(const Trial& failure, const Crash& checked) {
  Findings hints;
  if (failure.verdict != Verdict::RE && checked.line && !checked.detail.empty())
    hints.push_back(sanitizer_hint(checked));
  if (failure.verdict == Verdict::WA && same_words(failure.test.answer, failure.run.output))
    hints.push_back(Finding::hint("only-whitespace", msg::only_whitespace()));
  if (failure.run.exceeded == Exceeded::wall)
    hints.push_back(Finding::hint("waiting", msg::it_waited()));
  return hints;
}

}  // namespace puri
