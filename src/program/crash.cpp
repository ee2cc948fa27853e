#include "program/crash.hpp"

#include <algorithm>
#include <map>

#include "base/strings.hpp"
#include "program/crash_text.hpp"
#include "program/language_support.hpp"
#include "sandbox/signals.hpp"

namespace puri {
namespace {

constexpr auto absent = std::string_view::npos;

// The names that puri and the sanitizers give.
constexpr Term<CrashKind> usual_kinds[] = {{CrashKind::exit_status, "NZEC"},
                                           {CrashKind::too_deep, "stack-overflow"},
                                           {CrashKind::too_many_threads, "TooManyThreads"},
                                           {CrashKind::out_of_bounds, "OutOfBounds"},
                                           {CrashKind::division_by_zero, "DivisionByZero"}};

// The line that a stack trace has most often after `marker`, if any recurs. The innermost
// frame of a stack that overflows may be any function that the recursive one calls.
std::optional<std::size_t> recurring_line(const std::string& trace, const std::string& marker) {
  std::map<std::size_t, std::size_t> counts;
  for (const std::string& frame : split(trace, '\n')) {
    if (const std::size_t line = number_after(frame, marker); line > 0) ++counts[line];
  }
  const auto commonest =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  if (commonest == counts.end() || commonest->second < 3) return std::nullopt;
  return commonest->first;
}

}  // namespace

std::string detail_beyond_name(const Crash& crash) {
  if (crash.detail == crash.name) return "";
  return crash.detail.substr(crash.detail.starts_with(crash.name + ": ") ? crash.name.size() + 2
                                                                         : 0);
}

std::string line_marker_of(const Language& language) {
  return language.source + std::string(language.support->running.line_marker);
}

Crash read_crash(const Language& language, const Outcome& outcome) {
  if (outcome.exceeded == Exceeded::threads) return crash_of(usual_kinds, "TooManyThreads");
  const bool thread_crashed = contains(outcome.errors, "Exception in thread");
  if ((outcome.clean() && !thread_crashed) || outcome.exceeded != Exceeded::nothing) return {};

  Crash crash = language.support->running.read_crash(outcome.errors, language.source);
  if (crash.kind == CrashKind::too_deep) {
    if (const auto call = recurring_line(outcome.errors, line_marker_of(language)))
      crash.line = call;
  }
  if (crash.kind != CrashKind::none || outcome.clean()) return crash;
  if (outcome.signal != 0) return crash_of(usual_kinds, signal_name(outcome.signal));
  return crash_of(usual_kinds, "NZEC", "exit " + std::to_string(outcome.exit_code));
}

Crash read_sanitizer(const Language& language, const std::string& errors) {
  const std::size_t undefined = errors.find("runtime error: ");
  const std::size_t address = errors.find("ERROR: AddressSanitizer: ");
  if (undefined == absent && address == absent) return {};
  const std::string report = errors.substr(errors.rfind('\n', std::min(undefined, address)) + 1);
  const std::size_t line = number_after(report, language.source + ":");
  if (undefined < address)
    return crash_of(usual_kinds, "undefined-behaviour", following(report, "runtime error: "), line);
  const std::string name = up_to(following(report, "AddressSanitizer: "), " :");
  if (contains(errors, "Assertion '"))
    return crash_of(usual_kinds, "OutOfBounds", "Assertion " + following(errors, "Assertion "),
                    line);
  if (name == "stack-overflow") {
    // With no call that recurs, a local array is too large.
    const auto call = recurring_line(report, language.source + ":");
    return call ? crash_of(usual_kinds, name, name, *call)
                : crash_of(usual_kinds, "LargeFrame", "", line);
  }
  return crash_of(usual_kinds, name, name == "ABRT" || name == "SEGV" || name == "FPE" ? "" : name,
                  line);
}

}  // namespace puri
