#pragma once

#include "program/build.hpp"

// Starts a program with code of puri's own in its process: an inspector, a recorder or a server.
namespace puri {

/// A way to start a program so that it shows more.
struct Inspector {
  Launch launch;
  /// Keeps its files in the cache. The first is the build that it runs, if it has its own.
  std::vector<CacheEntry> entries;
};

/// Sources by their file names.
using Helpers = std::map<std::string, std::string>;

/// A folder of the cache that has them as they are.
CacheEntry written_helpers(const Toolbox& toolbox, const Helpers& helpers, const Stop& stop);

/// Python will import the helper that is named sitecustomize.py before it runs the program.
Inspector with_python_helpers(const Toolbox& toolbox, Launch launch, const Helpers& helpers,
                              const Stop& stop);

/// The flag that lets a helper in Java open descriptor 3.
inline constexpr const char* java_opens_descriptors = "--add-opens=java.base/java.io=ALL-UNNAMED";

/// Whether the command to run it ends with the class path and the class, where helpers are added.
bool takes_java_helpers(const Language& language);

/// Builds them with Channel.java. Nothing for a JDK that is too old, or a language that takes none.
std::optional<CacheEntry> build_java_helpers(const Toolbox& toolbox, const Language& language,
                                             const Helpers& helpers, const Stop& stop);
Inspector with_java_helpers(const Program& program, const CacheEntry& helpers,
                            const Limits& limits);

}  // namespace puri
