#pragma once

#include <functional>

#include "cli/desk.hpp"

namespace puri {

/// Runs `round` once, or with --watch again whenever one of `files()` is saved, until Ctrl-C.
Exit once_or_watching(const Arguments& arguments, Console& console, Desk& desk,
                      const std::function<std::vector<fs::path>()>& files,
                      const std::function<Exit(const Workshop&)>& round);

}  // namespace puri
