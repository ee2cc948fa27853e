#pragma once

#include <optional>
#include <string>

#include "base/finding.hpp"
#include "program/language.hpp"
#include "syntax/tokens.hpp"

namespace puri {

struct OpenedFile {
  std::string name;
  std::size_t line;
};

/// What a source's text shows of how it was written. Each is only a suspicion until a run bears
/// it out.
struct SourceHabits {
  /// Files that it seems to use in place of stdin and stdout.
  std::optional<OpenedFile> reads;
  std::optional<OpenedFile> writes;
  /// It reads `dev/stdin` or `./dev/stdin`, which works on a judge that runs programs in `/`.
  bool reads_relative_stdin = false;
  /// It may have a set whose order differs from one process to the next.
  bool may_use_sets = false;
  /// It would not notice if it read past the end of its input.
  bool reads_blindly = false;
  /// The line of a `main` that returns no status.
  std::optional<std::size_t> void_main;
  /// The line of a buffered writer, if nothing is ever flushed or closed.
  std::optional<std::size_t> unflushed_writer;
  /// The first character outside strings and comments that only looks like code.
  std::optional<Finding> pasted_character;
};

SourceHabits habits_of(const syntax::Tokens& tokens, const Language& language);

}  // namespace puri
