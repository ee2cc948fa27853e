#pragma once

#include "program/inspectors.hpp"
#include "syntax/tree.hpp"

namespace puri::trace {

/// A way to start a program so that it sends its steps.
struct Recorder {
  Inspector inspector;
  /// What it needs in its scratch folder.
  std::map<std::string, std::string> files;
  /// The code that it will not trace.
  Findings notes;
};

/// `tree` is that of the source's own code. `plain` gives the usual build, and is called only if
/// that is needed. Nothing if the program cannot be built with a recorder.
std::optional<Recorder> recorder_for(const Toolbox& toolbox, const SourceFile& source,
                                     const syntax::Tree& tree, const Limits& limits,
                                     const std::function<const Program&()>& plain,
                                     const RunContext& context);

}  // namespace puri::trace
