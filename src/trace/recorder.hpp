#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "program/inspectors.hpp"
#include "trace/instrumenter.hpp"

namespace puri::trace {

/// A way to start a program so that it sends its steps.
struct Recorder {
  Inspector inspector;
  /// What it needs in its scratch folder.
  std::map<std::string, std::string> files;
  /// The code that it will not trace.
  Findings notes;
  /// A variable with which memory that the program never set reads as 0, if it has such memory.
  std::string zeroing;
};

struct RecorderRequest {
  const Toolbox& toolbox;
  const SourceFile& source;
  /// That of the source's own code.
  const syntax::Tree& tree;
  const Limits& limits;
  /// Gives the usual build, and waits for it if need be.
  std::function<const Program&()> plain;
  const RunContext& context;
};

struct InstrumentedBuild {
  Program program;
  Findings notes;
};

/// Builds what `instrument` makes of the source, as `language`. What the compiler refuses is left
/// as it is: at first its lines, and then its functions. Nothing if even that does not build.
std::optional<InstrumentedBuild> build_instrumented(const RecorderRequest& request,
                                                    const Language& language,
                                                    Instrumented (*instrument)(const syntax::Tree&,
                                                                               const LeftAlone&));

}  // namespace puri::trace
