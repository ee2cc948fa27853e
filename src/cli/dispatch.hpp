#pragma once

#include <string>
#include <vector>

namespace puri {

/// Runs one command line, and returns the exit status. Every failure ends here, as a message.
int run_command_line(const std::vector<std::string>& words);

}  // namespace puri
