#pragma once

#include "cli/catalogue.hpp"
#include "cli/page.hpp"
#include "report/report.hpp"

// From the options to the judge, and from a judgement to what the user sees.
namespace puri {

Reveal reveal_option(const Arguments& arguments);
JudgeOptions judge_options(const Arguments& arguments, Console& console, const Subject& subject);

Report report_for(const Arguments& arguments, const Subject& subject, Judgement judgement);
void print_report(const Arguments& arguments, Console& console, const Report& report);
void save_report(const Arguments& arguments, Console& console, const Subject& subject,
                 const Report& report, PageOutput& page);
Exit exit_for(const Judgement& judgement);

/// A program's output as the command's own: exactly in a file or pipe, and made safe on a terminal.
void print_program_output(Console& console, std::string_view output);

}  // namespace puri
