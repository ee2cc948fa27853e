#pragma once

#include <string>
#include <vector>

#include "system/files.hpp"

namespace puri {

/// The kernel's Landlock version, or 0 if it has none. PURI_LANDLOCK_VERSION can lower it, to try
/// what an older kernel gives.
int landlock_version();

/// Rules that allow reading the system's programs and `readable`, and writing in `writable`.
/// Empty if the kernel has no Landlock.
Descriptor landlock_rules(const std::vector<std::string>& readable,
                          const std::vector<std::string>& writable);

/// Puts this process under the rules. Returns false on failure.
bool enter_landlock(const Descriptor& rules);

}  // namespace puri
