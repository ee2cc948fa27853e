#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "program/language.hpp"
#include "sandbox/process.hpp"

namespace puri {

/// What went wrong, whatever the language calls it.
enum class CrashKind {
  none,
  /// It only exited with a status other than 0.
  exit_status,
  out_of_memory,
  too_deep,
  too_many_threads,
  missing_file,
  /// A module, a variable or the main class does not exist.
  missing_name,
  integer_overflow,
  out_of_bounds,
  division_by_zero,
  other,
};

struct Crash {
  CrashKind kind = CrashKind::none;
  /// As an online judge gives it: "IndexError", "Segfault", "NZEC".
  std::string name;
  /// The runtime's own words, on one line.
  std::string detail;
  /// In the source, from 1. For recursion that is too deep, the line of the recursive call.
  std::optional<std::size_t> line;
};

/// The runtime's words, without the name if they begin with it.
std::string detail_beyond_name(const Crash& crash);

/// What stands before a line's number in a stack trace, such as "main.c:".
std::string line_marker_of(const Language& language);

/// Why a program ended. No crash if it passed a limit of time, memory or output, or if it ended
/// cleanly and none of its threads crashed.
Crash read_crash(const Language& language, const Outcome& outcome);

/// The first thing that ASan, UBSan or the standard library's checks reported, if anything.
Crash read_sanitizer(const Language& language, const std::string& errors);

/// What a checked run reports where the language defines the outcome, so that the run goes on.
inline constexpr std::string_view wrapped_around = "wrapped";
inline constexpr std::string_view boxed_comparison = "boxed-comparison";

}  // namespace puri
