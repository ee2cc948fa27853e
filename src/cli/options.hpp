#pragma once

#include "app/submission.hpp"
#include "cli/command.hpp"

// From the options and operands that several commands have to the parts of a request.
namespace puri {

/// --lang and --jobs, then a command's own.
std::vector<Option> with_program_options(const std::vector<Option>& own);

std::optional<std::size_t> cases_option(const Arguments& arguments);
/// In milliseconds.
std::optional<int> time_limit_option(const Arguments& arguments);
LimitChoice limit_options(const Arguments& arguments);
std::optional<double> tolerance_option(const Arguments& arguments);
/// The text itself, or that of the file after an `@`.
std::optional<FormatText> format_option(const Arguments& arguments);
/// "verdict|input|…", as the help shows them.
std::string reveal_choices();
Reveal reveal_option(const Arguments& arguments);
SearchTime search_time_option(const Arguments& arguments);
HuntTime hunt_option(const Arguments& arguments);

/// These two are for `COMMAND [PROBLEM] SOURCE`.
ProblemChoice problem_choice(const Arguments& arguments);
ProgramChoice program_choice(const Arguments& arguments);

/// The FILE of `COMMAND PROBLEM [FILE]`; "-" for standard input.
std::string file_operand(const Arguments& arguments);

}  // namespace puri
