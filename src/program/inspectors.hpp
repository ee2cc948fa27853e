#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "program/program.hpp"
#include "program/runner.hpp"
#include "program/toolbox.hpp"

namespace puri {

/// A way to start a program so that it shows more.
struct Inspector {
  Launch launch;
  /// Keeps its files in the cache.
  std::vector<CacheEntry> entries;
  /// What a run showed. Without this, that is its crash.
  std::function<Inspected(const Outcome&, const Stop&)> read;
};

struct InspectorRequest {
  const Toolbox& toolbox;
  const Program& program;
  const Limits& limits;
  const RunContext& context;
};

using MakeInspector = std::optional<Inspector> (*)(const InspectorRequest& request);

/// What `inspector_for` throws if the sanitizers' build fails where the usual one did not.
struct ChecksRefused {
  Text reason;
};

/// Nothing if the language does not have the inspection, or if the program cannot be built for it.
std::optional<Inspector> inspector_for(Inspection inspection, const InspectorRequest& request);

/// Builds `source` by its language's `sanitize` command. Nothing if it has none.
std::optional<Inspector> with_sanitizers(const InspectorRequest& request, const SourceFile& source);

}  // namespace puri
