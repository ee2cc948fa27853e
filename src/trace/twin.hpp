#pragma once

#include "trace/trace.hpp"

namespace puri::trace {

/// What a program does where it parts from the other.
struct Deed {
  /// What the step changes or prints. It may be empty.
  std::string effect;
  /// The line that runs next, or 0 at the program's end.
  std::size_t next_line = 0;
};

/// The run of a mended program, beside the learner's on the same input.
struct Twin {
  Trace trace;
  /// For each of the learner's steps, the twin's step to show with it.
  std::vector<std::size_t> beside;
  /// The learner's first step that changes another value than the twin's, or after which they go on
  /// at different lines. Nothing if no recorded step shows it.
  std::optional<std::size_t> parting;
  Deed own_deed;
  Deed twins_deed;
};

/// What the views of a trace show.
struct Tracing {
  Trace own;
  std::optional<Twin> twin;
};

/// Both must have steps. A fix may add lines and move them, so steps are matched by what they
/// change.
Twin twin_of(const Trace& own, Trace mended);

}  // namespace puri::trace
