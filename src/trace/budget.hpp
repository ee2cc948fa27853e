#pragma once

#include <cstdint>

namespace puri::trace {

/// Which steps a recorder keeps. It keeps all of the first ones. After those, it keeps a window of
/// steps whenever a loop turns, or a function is called, for the 1st, 4th, 16th… time. It cannot
/// see the end coming, so a program that ends is run again, to record the last steps as well. One
/// that goes on too long is stopped after a last stretch.
struct Budget {
  std::int64_t first_steps = 120'000;
  std::int64_t window_steps = 60;
  std::int64_t last_steps = 1000;
  /// Of the processor, from the end of the first steps.
  std::int64_t milliseconds = 3000;
  /// The first steps also end once they have sent this much, and the windows at twice as much.
  std::int64_t bytes = 16 << 20;
  /// Recording does not start again within more calls than this.
  std::int64_t deepest = 20'000;
};

}  // namespace puri::trace
