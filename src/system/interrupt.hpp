#pragma once

#include <exception>
#include <functional>

namespace puri {

/// Says whether the work in hand is no longer wanted. It may be asked from any thread.
using Stop = std::function<bool()>;

struct Stopped : std::exception {};

inline void throw_if(const Stop& stop) {
  if (stop()) throw Stopped();
}

bool was_interrupted();

/// From now on Ctrl-C and SIGTERM ask the work to stop; a second one ends the process.
Stop catch_interrupts();

}  // namespace puri
