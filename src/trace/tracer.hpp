#pragma once

#include "program/build.hpp"
#include "syntax/tree.hpp"
#include "trace/budget.hpp"
#include "trace/trace.hpp"

namespace puri::trace {

struct Request {
  std::string input;
  /// The problem's, without the language's allowance.
  Limits limits{};
  CaseFiles files;
  Budget budget;
};

struct Traced {
  /// The usual build. If it has an error, there is no trace.
  Program program;
  /// It has no steps if the program could not be built with a recorder, and then a note says so.
  Trace trace;
};

bool can_trace(const Language& language);
/// That of the source's own code, whose lines a trace names.
syntax::Tree tree_of(const SourceFile& source);

/// Runs the program with a recorder and, beside that, without one. `can_trace` must hold.
Traced trace_source(const Toolbox& toolbox, const SourceFile& source, const Request& request,
                    const RunContext& context);

/// Only the steps and loops of several runs, from one build. They go no further than their first
/// steps, and memory that a program never set reads as 0. Empty if it cannot be built so.
std::vector<Trace> first_steps_of(const Toolbox& toolbox, const SourceFile& source,
                                  const std::vector<Request>& requests, const RunContext& context);

/// The step that printed that byte of the output, or the last one if the output ends before it.
std::optional<std::size_t> step_that_printed(const Trace& trace, std::size_t offset);

}  // namespace puri::trace
