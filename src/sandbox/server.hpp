#pragma once

#include <optional>

#include "sandbox/spawn.hpp"
#include "sandbox/usage.hpp"

namespace puri {

/// A sandboxed program that runs case after case, kept by a supervisor in between.
///
/// On its descriptor 3, it reads a plus sign and the arguments, each after a NUL. It forks, and
/// writes the child's id; later it writes the child's wait status, CPU milliseconds and peak
/// kilobytes. All are 64-bit numbers. Each child puts itself under the seccomp filter in
/// PURI_FILTER. A server that runs the case itself writes 0 for the id, the time and the memory.
class Server {
 public:
  Server(Spawner& spawner, const Launch& launch, int input, int output);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  [[nodiscard]] bool runs_the_program_of(const Launch& launch) const {
    return launch.command == launch_.command;
  }
  [[nodiscard]] bool runs_cases_itself() const { return launch_.forks == Forks::in_server; }
  [[nodiscard]] bool can_serve(const Launch& launch) const;
  /// These give false, and nothing, if the server has failed.
  bool start_child(const std::vector<std::string>& arguments);
  std::optional<Ending> child_ending();

  /// What the case in hand has used.
  [[nodiscard]] Usage usage() const;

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
  pid_t child_ = 0;
  /// What a server that runs the cases itself had used before this one.
  Usage before_;
};

}  // namespace puri
