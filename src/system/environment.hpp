#pragma once

#include <optional>
#include <string>

#include "base/run_context.hpp"
#include "system/files.hpp"

namespace puri {

/// An environment variable; empty if it is not set.
std::string environment(const char* name);

/// puri's folders under the XDG ones, or nothing for a user with no home. They may not exist.
std::optional<fs::path> config_folder();
std::optional<fs::path> cache_folder();
std::optional<fs::path> data_folder();

/// Every program of that name on the PATH, in order. A name with a slash stands for itself.
std::vector<fs::path> find_programs(const std::string& name);

/// Runs a program that the user trusts, outside the sandbox. Returns what it printed, on stdout
/// and stderr together, and whether it succeeded. Once `stop` says so, the program is ended.
std::pair<std::string, bool> run_trusted(const std::vector<std::string>& command,
                                         const Stop& stop = never);

}  // namespace puri
