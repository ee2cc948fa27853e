#pragma once

#include "base/run_context.hpp"

namespace puri {

bool was_interrupted();

/// From now on Ctrl-C and SIGTERM ask the work to stop; a second one ends the process. Signals
/// belong to the whole process, so only a front may call this.
Stop catch_interrupts();

}  // namespace puri
