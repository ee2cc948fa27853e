#pragma once

#include "program/build.hpp"

namespace puri {

/// A way to start a program sooner than a judge would: a server, or flags for short runs.
struct Shortcut {
  Launch launch;
  /// Keeps the server's files in the cache.
  CacheEntry server;
};

/// Nothing if the language has none, or if this program could tell the difference.
std::optional<Shortcut> shortcut_for(const Toolbox& toolbox, const Program& program,
                                     const Limits& limits, const Stop& stop);

}  // namespace puri
