#pragma once

#include <optional>
#include <string>

#include "program/crash.hpp"
#include "program/source_file.hpp"

// Telling a program's failure from the machine's. A failure of the machine is never a verdict.
namespace puri {

/// The smallest right program of a built-in language. If even that fails, the toolchain is at
/// fault.
std::optional<SourceFile> smallest_program(const Language& language);

/// Whether a compiler's text points at a line of the source, and shows no trouble of its own.
bool blames_the_source(const std::string& message, const Language& language);

/// Throws SystemError if a `ulimit` below the problem's limits may have ended this run.
void require_room(const Language& language, const ProcessLimits& limits, const Outcome& outcome,
                  const Crash& crash);

/// The first words of a tool's text, for a message.
std::string first_words(const std::string& text);

/// What to install or add for a header or module that a text says is missing. Empty if unknown.
Text missing_library(const std::string& text);

}  // namespace puri
