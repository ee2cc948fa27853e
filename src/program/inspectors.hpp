#pragma once

#include "program/build.hpp"
#include "program/runner.hpp"

// Builds and launches a program with the files in inspectors/, and reads what they report.
namespace puri {

/// A way to start a program so that it shows more.
struct Inspector {
  Launch launch;
  /// Keeps its files in the cache. The first is the build that it runs, if it has its own.
  std::vector<CacheEntry> entries;
};

/// Sources by their file names.
using Helpers = std::map<std::string, std::string>;

/// Python will import the helper that is named sitecustomize.py before it runs the program.
Inspector with_python_helpers(const Toolbox& toolbox, Launch launch, const Helpers& helpers,
                              const Stop& stop);

/// Builds them with Channel.java. Nothing for a JDK that is too old, or for a command that does not
/// end in the usual way.
std::optional<CacheEntry> build_java_helpers(const Toolbox& toolbox, const Language& language,
                                             const Helpers& helpers, const Stop& stop);
Inspector with_java_helpers(const Program& program, const CacheEntry& helpers,
                            const Limits& limits);

/// Nothing if the language does not have the inspection, or if the program cannot be built for it.
std::optional<Inspector> inspector_for(const Toolbox& toolbox, const Program& program,
                                       Inspection inspection, const Limits& limits,
                                       const RunContext& context);

/// What a run by that inspector showed.
Inspected read_inspection(const Toolbox& toolbox, const Language& language, Inspection inspection,
                          const Inspector& inspector, Outcome outcome, const Stop& stop);

}  // namespace puri
