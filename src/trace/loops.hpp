#pragma once

#include "syntax/tree.hpp"
#include "trace/trace.hpp"

namespace puri::trace {

/// The line on which the node's text ends.
std::size_t last_line(const syntax::Node& node);

/// In the order in which they begin. Loops that open on one line count as one.
std::vector<LoopRun> loop_runs(const syntax::Tree& tree, const Trace& trace);

}  // namespace puri::trace
