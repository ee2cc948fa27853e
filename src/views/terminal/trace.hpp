#pragma once

#include "views/report.hpp"
#include "views/terminal/terminal.hpp"

// A trace in the terminal.
namespace puri {

/// All that `puri trace` prints. `answer` is the right output, if the program missed it.
std::string trace_text(const Submission& submission, const Text& input_title,
                       const trace::Trace& trace, const std::optional<std::string>& answer,
                       bool every_step, const Terminal& terminal);

/// The section of a judgement.
std::string brief_trace_text(const trace::Tracing& tracing, const Terminal& terminal);

/// Where a program and its mended twin part, in a sentence or two.
Text parting_words(const trace::Tracing& tracing);

}  // namespace puri
