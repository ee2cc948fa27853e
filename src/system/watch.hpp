#pragma once

#include <functional>
#include <vector>

#include "base/run_context.hpp"
#include "system/files.hpp"

namespace puri {

/// Calls `round` now, and again each time one of `files()` is saved, until `stop`. A round gets a
/// Stop that also fires when it is out of date, and may throw Stopped.
///
/// It compares the files' state a few times a second, which works on every file system and with
/// editors that save by renaming. inotify only wakes it sooner.
void watch(const std::function<std::vector<fs::path>()>& files, const Stop& stop,
           const std::function<void(const Stop&)>& round);

}  // namespace puri
