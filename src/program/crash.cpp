#include "program/crash.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <map>

#include "base/strings.hpp"

namespace puri {
namespace {

constexpr auto absent = std::string_view::npos;

// What follows `marker` on its line; empty if there is no marker.
std::string following(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  if (at == absent) return "";
  text.remove_prefix(at + marker.size());
  return std::string(trim(text.substr(0, text.find('\n'))));
}

std::string up_to(const std::string& text, const char* ends) {
  return text.substr(0, text.find_first_of(ends));
}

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

// A line such as "IndexError: list index out of range", which Python and node both print.
bool names_exception(const std::string& line) {
  const std::string name = up_to(line, ": ");
  return name.ends_with("Error") || name.ends_with("Exception") || name == "StopIteration" ||
         name == "_queue.Empty";
}

// What a runtime's text tells. Line 0 is none.
struct Clues {
  std::string name;
  std::string detail;
  std::size_t line = 0;
};

Clues python_crash(const std::string& errors, const std::string& source) {
  const Words lines = split(errors, '\n');
  const auto found = std::find_if(lines.rbegin(), lines.rend(), names_exception);
  const std::size_t frame = errors.rfind(source + "\", line ");
  if (found == lines.rend() || frame == absent) return {};
  return {up_to(*found, ":"), *found, number_after(errors.substr(frame), ", line ")};
}

Clues node_crash(const std::string& errors, const std::string& source) {
  if (contains(errors, "heap out of memory")) return {"OutOfMemory"};
  const Words lines = split(errors, '\n');
  const auto found = std::ranges::find_if(lines, names_exception);
  if (found == lines.end()) return {};
  const std::string name = contains(*found, "Maximum call stack") ? "StackSizeExceeded"
                           : contains(*found, "ENOENT")           ? "ENOENT"
                                                                  : up_to(*found, ": ");
  return {name, *found, number_after(errors, source + ":")};
}

Clues jvm_crash(const std::string& errors, const std::string& source) {
  const std::string detail = following(following(errors, "Exception in thread \""), "\" ");
  // An exception in a static initialiser comes wrapped in another.
  const std::string cause =
      contains(detail, "ExceptionInInitializer") ? following(errors, "Caused by: ") : detail;
  std::string name = up_to(cause, ":");
  name.erase(0, name.rfind('.') + 1);
  for (const std::string_view suffix : {"Exception", "Error"}) {
    if (name.size() > suffix.size() + 2 && name.ends_with(suffix))
      name.resize(name.size() - suffix.size());
  }
  if (name.empty() && contains(errors, "main class")) name = "MainClassNotFound";
  return {name, cause, number_after(errors, "(" + source + ":")};
}

Clues panic(const std::string& errors, const std::string& source) {
  if (contains(errors, "stack overflow")) return {"StackOverflow"};
  if (contains(errors, "memory allocation of") || contains(errors, "out of memory"))
    return {"OutOfMemory"};
  if (!contains(errors, "panic")) return {};
  // Go has the message after "panic:", and Rust on the line after "panicked at".
  std::string detail = following(errors, "panic: ");
  if (const std::size_t at = errors.find("panicked at"); at != absent)
    detail = following(errors.substr(at), "\n");
  const bool index = contains(detail, "index out of");
  return {index ? "IndexOutOfBounds" : "Panic", detail, number_after(errors, source + ":")};
}

Clues native_crash(const std::string& errors, const std::string& source) {
  if (const std::string type = up_to(following(errors, "throwing an instance of '"), "'");
      !type.empty()) {
    return {type.starts_with("std::") ? type.substr(5) : type, following(errors, "what():")};
  }
  if (!contains(errors, "Assertion `")) return {};
  return {"AssertionFailed", "Assertion " + following(errors, "Assertion "),
          number_after(errors, source + ":")};
}

std::string signal_name(int signal) {
  switch (signal) {
    case 0:
      return "NZEC";
    case SIGSEGV:
      return "Segfault";
    case SIGBUS:
      return "BusError";
    case SIGFPE:
      return "DivisionByZero";
    case SIGILL:
      return "IllegalInstruction";
    case SIGABRT:
      return "Abort";
    default:
      return sigabbrev_np(signal) != nullptr ? std::string("SIG") + sigabbrev_np(signal) : "Signal";
  }
}

CrashKind kind_of(const Clues& clues) {
  using enum CrashKind;
  static const std::vector<std::pair<CrashKind, Words>> names{
      {exit_status, {"NZEC"}},
      {out_of_memory, {"MemoryError", "OutOfMemory", "bad_alloc"}},
      {too_deep, {"RecursionError", "StackOverflow", "StackSizeExceeded", "stack-overflow"}},
      {too_many_threads, {"TooManyThreads"}},
      {missing_file, {"FileNotFoundError", "FileNotFound", "ENOENT", "PermissionError"}},
      {missing_name,
       {"ModuleNotFoundError", "ImportError", "NameError", "ReferenceError", "MainClassNotFound"}},
      {out_of_bounds,
       {"IndexError", "ArrayIndexOutOfBounds", "StringIndexOutOfBounds", "IndexOutOfBounds",
        "out_of_range", "OutOfBounds"}},
      {division_by_zero, {"ZeroDivisionError", "DivisionByZero"}}};
  for (const auto& [kind, its_names] : names) {
    if (std::ranges::count(its_names, clues.name) > 0) return kind;
  }
  if (contains(clues.detail, "integer overflow")) return integer_overflow;
  if (contains(clues.detail, "by zero")) return division_by_zero;
  const bool is_outside = contains(clues.name, "buffer-") ||
                          contains(clues.detail, "out of bounds") ||
                          contains(clues.detail, "insufficient space");
  return is_outside ? out_of_bounds : other;
}

Crash crash_of(const Clues& clues) {
  return {kind_of(clues), clues.name, clues.detail,
          clues.line > 0 ? std::optional(clues.line) : std::nullopt};
}

Clues read_runtime(const Language& language, const std::string& errors) {
  switch (language.family) {
    case Family::python:
      return python_crash(errors, language.source);
    case Family::node:
      return node_crash(errors, language.source);
    case Family::java:
    case Family::kotlin:
      return jvm_crash(errors, language.source);
    case Family::rust:
    case Family::go:
      return panic(errors, language.source);
    default:
      return native_crash(errors, language.source);
  }
}

}  // namespace

std::string detail_beyond_name(const Crash& crash) {
  if (crash.detail == crash.name) return "";
  return crash.detail.substr(crash.detail.starts_with(crash.name + ": ") ? crash.name.size() + 2
                                                                         : 0);
}

Crash read_crash(const Language& language, const Outcome& outcome) {
  if (outcome.exceeded == Exceeded::threads) return crash_of({"TooManyThreads"});
  const bool thread_crashed = contains(outcome.errors, "Exception in thread");
  if ((outcome.clean() && !thread_crashed) || outcome.exceeded != Exceeded::nothing) return {};
  const Clues clues = read_runtime(language, outcome.errors);
  if (!clues.name.empty()) {
    Crash crash = crash_of(clues);
    const std::string marker =
        language.source + (language.family == Family::python ? "\", line " : ":");
    if (crash.kind == CrashKind::too_deep) {
      if (const auto call = recurring_line(outcome.errors, marker)) crash.line = call;
    }
    return crash;
  }
  if (outcome.clean()) return {};
  return crash_of({signal_name(outcome.signal),
                   outcome.signal == 0 ? "exit " + std::to_string(outcome.exit_code) : ""});
}

Crash read_sanitizer(const Language& language, const std::string& errors) {
  const std::size_t undefined = errors.find("runtime error: ");
  const std::size_t address = errors.find("ERROR: AddressSanitizer: ");
  if (undefined == absent && address == absent) return {};
  const std::string report = errors.substr(errors.rfind('\n', std::min(undefined, address)) + 1);
  const std::size_t line = number_after(report, language.source + ":");
  if (undefined < address)
    return crash_of({"undefined-behaviour", following(report, "runtime error: "), line});
  const std::string name = up_to(following(report, "AddressSanitizer: "), " :");
  if (contains(errors, "Assertion '"))
    return crash_of({"OutOfBounds", "Assertion " + following(errors, "Assertion "), line});
  if (name == "stack-overflow") {
    // With no call that recurs, a local array is too large.
    const auto call = recurring_line(report, language.source + ":");
    return call ? crash_of({name, name, *call}) : crash_of({"LargeFrame", "", line});
  }
  return crash_of({name, name == "ABRT" || name == "SEGV" || name == "FPE" ? "" : name, line});
}

std::vector<Crash> read_java_checks(const std::string& data) {
  std::vector<Crash> events;
  for (const std::string& event : split(data, '\n')) {
    const std::string words = following(event, " ");
    events.push_back(crash_of(
        {up_to(words, " "), following(words, " "), std::strtoul(event.c_str(), nullptr, 10)}));
  }
  return events;
}

}  // namespace puri
