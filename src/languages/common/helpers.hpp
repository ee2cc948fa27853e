#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/embedded.hpp"
#include "program/toolbox.hpp"

// Code of puri's own that runs in a program's process: a caller, a server, an inspector or a
// recorder.

namespace puri {

/// The tables of the languages' folders, and the files in their subfolders.
EmbeddedFiles language_files();
/// By a path such as "c/caller/puri_caller.hpp". It must exist.
std::string language_file(std::string_view path);

/// Sources by their file names.
using Helpers = std::map<std::string, std::string>;

/// Those in a folder such as "python/recorder".
Helpers helpers_in(const std::string& folder);
/// A folder of the cache that has them as they are.
CacheEntry written_helpers(const Toolbox& toolbox, const Helpers& helpers, const Stop& stop);

}  // namespace puri
