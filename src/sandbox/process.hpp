#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/run_context.hpp"

// Runs one program in a sandbox, under limits. It reports facts, and leaves verdicts to its caller.
namespace puri {

struct ProcessLimits {
  std::int64_t cpu_ms = 60'000;
  /// Time spent waiting for a processor does not count, so a busy machine fails nobody.
  std::int64_t wall_ms = 120'000;
  std::int64_t memory_kb = 4 << 20;
  std::int64_t stack_kb = 8 << 10;
  /// Of stdout, and of any file.
  std::int64_t output_bytes = 64 << 20;
  /// If not 0, the program has a data channel on descriptor 3, and this much of what it writes
  /// there is kept. The rest is dropped and never fails it. A server has no such channel.
  std::int64_t data_bytes = 0;
};

enum class Forks : std::uint8_t {
  /// The attempt fails, and the outcome says so.
  refused,
  /// For compilers.
  allowed,
  /// How an attempt is noticed: it kills the program, which is then run again with `refused`.
  fatal,
  /// The command is a Server, and the outcome is that of its child. If anything unusual
  /// happens, the outcome has the signal SIGKILL, and any limit that was passed.
  by_server,
  /// The same for a server that runs each case itself, and so may not fork.
  in_server,
};

struct Launch {
  /// The first word is an absolute path. No shell is involved.
  std::vector<std::string> command;
  /// Further words of the command. They may differ between the children of one server.
  std::vector<std::string> arguments;
  /// NAME=VALUE, on top of a small fixed environment.
  std::vector<std::string> environment;
  /// What it may read besides the system's programs and libraries.
  std::vector<std::string> readable;
  /// Where it runs, and may write. If empty, an empty scratch folder.
  std::string folder;
  /// One more folder where it may write, if not empty.
  std::string writable;
  /// If the program prints nothing and leaves a file of this name there, that is its output.
  std::string output_file;
  /// That file is its output whatever it prints.
  bool prefers_output_file = false;
  /// Its errors join its output, where all of them are kept. A server has no such choice.
  bool errors_as_output = false;
  Forks forks = Forks::refused;
  /// A new server now and then keeps what the cases leave behind from adding up.
  int cases_per_server = 128;
  ProcessLimits limits;
};

enum class Exceeded : std::uint8_t { nothing, cpu, wall, memory, output, threads };

struct Ending {
  int exit_code = 0;
  /// The signal that ended it, or 0.
  int signal = 0;
  Exceeded exceeded = Exceeded::nothing;
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kb = 0;
  /// The system would not give the stack that was asked for.
  bool small_stack = false;
  bool tried_to_fork = false;
  /// It wrote more to its data channel than was kept.
  bool data_cut = false;
  /// The errno value if it could not even be started.
  int start_error = 0;

  [[nodiscard]] bool clean() const {
    return exit_code == 0 && signal == 0 && exceeded == Exceeded::nothing;
  }
};

struct Outcome : Ending {
  std::string output;
  /// Only the start and the end, if it was long.
  std::string errors;
  /// The start of what it wrote to its data channel.
  std::string data;
};

/// Names and contents of files that a program finds in its scratch folder.
using ScratchFiles = std::map<std::string, std::string_view>;

inline constexpr int most_threads = 256;

/// Safe to call from several threads. Stdin is a regular file that holds `input`. When this
/// returns or throws, the program and all that it started are gone.
///
/// Throws Stopped once `stop` says so, and SystemError if the program cannot be started.
Outcome run_process(const Launch& launch, std::string_view input, const Stop& stop,
                    const ScratchFiles& files = {});

/// puri did not kill it, so most likely a person did, or a kernel that was short of memory.
bool was_killed(const Ending& ending);

/// Whether this kernel has both Landlock and seccomp.
bool has_sandbox();

/// Call this first in `main`. If `run_process` started this process as its helper, it never
/// returns.
void serve_if_supervisor(int argc, char** argv);

}  // namespace puri
