#pragma once

#include <sys/types.h>

#include <array>
#include <map>

#include "sandbox/process.hpp"
#include "sandbox/seccomp.hpp"
#include "system/files.hpp"

namespace puri {

/// Starts programs in the sandbox. It keeps the rules that it has built, since most launches
/// repeat the one before. For use in a supervisor, which has one thread.
class Spawner {
 public:
  /// The program leads a new process group, and dies with this process. `streams` become its
  /// descriptors from 0 on. Throws std::system_error if it cannot be started.
  pid_t start(const Launch& launch, const std::vector<int>& streams);

 private:
  std::map<Forks, SyscallFilter> filters_;
  std::map<std::vector<std::string>, Descriptor> rules_;
};

Ending ending_of(int wait_status, std::int64_t cpu_ms, std::int64_t memory_kb);

/// Whether the hard limit allows a stack of this size.
bool stack_fits(std::int64_t kilobytes);

}  // namespace puri
