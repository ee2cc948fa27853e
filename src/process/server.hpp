#pragma once

#include <optional>

#include "process/spawn.hpp"

namespace puri {

/// A sandboxed program that forks itself for each case, kept by a supervisor between cases.
///
/// On its descriptor 3, it reads one byte, forks, and writes the child's id; later it writes the
/// child's wait status, CPU milliseconds and peak kilobytes. All are 64-bit numbers. Each child
/// puts itself under the seccomp filter in PURI_FILTER.
class ForkServer {
 public:
  ForkServer(Spawner& spawner, const Launch& launch, int input, int output);
  ForkServer(const ForkServer&) = delete;
  ForkServer& operator=(const ForkServer&) = delete;
  ~ForkServer();

  [[nodiscard]] bool can_serve(const Launch& launch) const;
  /// Each gives nothing if the server has failed.
  std::optional<pid_t> start_child();
  std::optional<Ending> child_ending();

  /// Readable once the child has ended.
  [[nodiscard]] int socket() const { return socket_.get(); }
  [[nodiscard]] int errors() const { return errors_.get(); }

 private:
  Launch launch_;
  Descriptor socket_;
  Descriptor errors_;
  Descriptor errors_end_;
  pid_t process_;
  int children_ = 0;
};

}  // namespace puri
