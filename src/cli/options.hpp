#pragma once

#include "cli/command.hpp"
#include "pack/problem.hpp"

// The checked values of options that several commands have.
namespace puri {

/// Adds the headers of --include.
void apply_include(const Arguments& arguments, PackProblem& problem);

/// The real path of a folder that the user named, or else a UsageError.
fs::path existing_folder(const fs::path& folder);

std::optional<std::size_t> cases_option(const Arguments& arguments);

/// The file that an option names, which must be readable; empty if the option is not given.
fs::path file_option(const Arguments& arguments, const std::string& option);

/// The value of --as-file, checked; empty if it is not given.
std::string input_file_option(const Arguments& arguments);

/// The file that an option such as --html names. Refuses, before any work is done, one that
/// cannot be written or that is the user's `own_file`.
std::optional<fs::path> output_path(const Arguments& arguments, const std::string& option,
                                    const fs::path& own_file);

}  // namespace puri
