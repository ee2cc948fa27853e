#pragma once

#include "trace/trace.hpp"

namespace puri::trace {

/// The run of a mended program, beside the learner's on the same input.
struct Twin {
  Trace trace;
  /// For each of the learner's steps, the twin's step to show with it.
  std::vector<std::size_t> beside;
  /// The learner's first step after which their states differ. Nothing if no recorded step shows
  /// it.
  std::optional<std::size_t> parting;
  /// What each did there. It is empty for one that had nothing more to do.
  std::string own_effect;
  std::string twins_effect;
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
