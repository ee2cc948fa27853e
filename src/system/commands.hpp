#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/run_context.hpp"
#include "system/files.hpp"

// The user's own programs, such as git or a browser.
namespace puri {

/// Every program of that name on the PATH, in order. A name with a slash stands for itself.
std::vector<fs::path> find_programs(const std::string& name);

/// Runs a program that the user trusts, outside the sandbox. Returns what it printed, on stdout
/// and stderr together, and whether it succeeded. Once `stop` says so, the program is ended.
std::pair<std::string, bool> run_trusted(const std::vector<std::string>& command,
                                         const Stop& stop = never);

/// Starts such a program with no streams, and does not wait for it. False if there is none.
bool start_detached(std::vector<std::string> command);

fs::path path_of_puri();

/// For this thread, and all that it goes on to start.
void take_lowest_priority();

}  // namespace puri
