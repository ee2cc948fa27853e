#pragma once

#include <sys/types.h>

#include <cstdint>

namespace puri {

/// What a running process has used so far, from /proc. All zero if it has gone.
struct Usage {
  std::int64_t cpu_ms = 0;
  /// Time that it could have run, but waited for a processor.
  std::int64_t queued_ms = 0;
  std::int64_t memory_kb = 0;
  std::int64_t threads = 0;
};

Usage usage_of(pid_t process);

}  // namespace puri
