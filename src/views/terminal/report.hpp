#pragma once

#include <string>

#include "diagnose/run_samples.hpp"
#include "views/report.hpp"
#include "views/terminal/terminal.hpp"
#include "views/wording.hpp"

namespace puri {

Ink ink_of(Tone tone);

/// The line that says which problem, file and language it is about.
std::string title_text(const Submission& submission, const Terminal& terminal);
/// A program's text, made safe, behind a bar that shows where its lines start.
std::string quoted_text(std::string_view text, const Terminal& terminal,
                        std::size_t most_lines = 24);

/// The verdict, which can be shown before the rest is known.
std::string report_head(const Report& report, const Terminal& terminal);
std::string report_body(const Report& report, const Terminal& terminal);

inline std::string report_text(const Report& report, const Terminal& terminal) {
  return report_head(report, terminal) + report_body(report, terminal);
}

/// Without `compared`, it leaves out the input and output, and says nothing of being right.
std::string sample_runs_text(const Submission& submission, const SampleRuns& all, bool compared,
                             const Terminal& terminal);

}  // namespace puri
