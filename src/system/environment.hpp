#pragma once

#include <optional>
#include <string>

#include "system/files.hpp"

namespace puri {

/// An environment variable; empty if it is not set.
std::string environment(const char* name);

/// puri's folders under the XDG ones, or nothing for a user with no home. They may not exist.
std::optional<fs::path> config_folder();
std::optional<fs::path> cache_folder();
std::optional<fs::path> data_folder();

}  // namespace puri
