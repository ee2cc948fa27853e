#pragma once

#include <optional>
#include <string>

#include "system/files.hpp"

namespace puri {

/// An environment variable; empty if it is not set.
std::string environment(const char* name);

/// puri's folder under XDG_CONFIG_HOME, or nothing for a user with no home. It may not exist.
std::optional<fs::path> config_folder();

}  // namespace puri
