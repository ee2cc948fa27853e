#pragma once

#include <string>
#include <string_view>

#include "base/strings.hpp"
#include "program/crash.hpp"

// For the code that reads a crash out of what a runtime has printed.

namespace puri {

/// What follows `marker` on its line; empty if there is no marker.
std::string following(std::string_view text, std::string_view marker);
/// What comes before the first of the characters.
std::string up_to(const std::string& text, const char* ends);
/// Whether it is a line such as "IndexError: list index out of range".
bool names_exception(const std::string& line);

/// Its kind comes from `kinds`, or else from its detail. Line 0 is none.
Crash crash_of(Dictionary<CrashKind> kinds, const std::string& name, const std::string& detail = "",
               std::size_t line = 0);

}  // namespace puri
