#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "system/files.hpp"

// The folders of own problems that were removed or replaced. They are numbered, in .kept/ID/ beside
// the problems, and puri never deletes them.
namespace puri {

std::optional<fs::path> last_kept_problem(const fs::path& problems, const std::string& id);

/// A path for the next one. Its parent exists.
fs::path place_to_keep_problem(const fs::path& problems, const std::string& id);

/// Whether the old folder of a problem has anything that the new one lacks.
bool would_lose_something(const fs::path& old_folder, const fs::path& new_folder);

}  // namespace puri
