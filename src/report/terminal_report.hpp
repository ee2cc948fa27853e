#pragma once

#include <string>

#include "render/terminal.hpp"
#include "report/report.hpp"

namespace puri {

std::string report_text(const Report& report, const Terminal& terminal);

/// "✓ Accepted" or "✗ Wrong answer", in colour.
std::string verdict_text(Verdict verdict, const std::string& reason, const Terminal& terminal);
/// A program's text, made safe, behind a bar that shows where its lines start.
std::string quoted_text(std::string_view text, const Terminal& terminal,
                        std::size_t most_lines = 24);
/// The expected output beside the program's, then its stderr.
std::string outputs_text(const Trial& trial, const Terminal& terminal);

}  // namespace puri
