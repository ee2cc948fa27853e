#pragma once

#include <string>

#include "diagnose/run_samples.hpp"
#include "render/terminal.hpp"
#include "report/report.hpp"

namespace puri {

std::string report_text(const Report& report, const Terminal& terminal);

/// Without `compared`, it leaves out the input and output, and says nothing of being right.
std::string sample_runs_text(const Submission& submission, const SampleRuns& all, bool compared,
                             const Terminal& terminal);

}  // namespace puri
