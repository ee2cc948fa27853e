#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/case_files.hpp"
#include "base/run_context.hpp"
#include "program/crash.hpp"
#include "program/profile.hpp"

namespace puri {

enum class Pace {
  /// In a new process, beside other runs, which may slow it.
  fresh,
  /// By the language's shortcut, if it has one and the run is nowhere near a limit.
  quick,
  /// In a new process, with nothing else running.
  alone,
};

/// The children of a server share its hash seed. So a program whose sets may show that seed gets a
/// new server after so many quick runs.
inline constexpr int cases_per_hash_seed = 12;

struct RunRequest {
  std::string_view input;
  Pace pace = Pace::fresh;
  std::int64_t output_bytes = 0;
  CaseFiles files;
  /// Less time than the problem allows.
  std::optional<std::int64_t> most_cpu_ms;
};

struct Execution : Outcome {
  /// See `read_crash`.
  Crash crash;
  /// It did not run exactly as a judge would run it.
  bool by_shortcut = false;
  /// The shortcut ran out of time, and yet this fresh process took hardly any.
  bool shortcut_stalled = false;
};

/// Another way to run a program, which shows more than a judge's run does.
enum class Inspection {
  /// Under sanitizers, or as a copy in which its arithmetic and comparisons are checked.
  checks,
  /// With a huge stack, endless recursion runs out of memory before it overflows.
  small_stack,
  /// Samples of where the time goes.
  profile,
};

struct Inspected {
  /// In the order in which they happened.
  std::vector<Crash> faults;
  Profile profile;
  std::string output;

  [[nodiscard]] Crash first_fault() const { return faults.empty() ? Crash() : faults.front(); }
};

/// Runs one program under one problem's limits. The judge needs nothing else of the machine, so
/// its tests can do without processes. It may be used from several threads.
class Runner {
 public:
  virtual ~Runner() = default;

  /// Throws SystemError if it fails through the fault of the machine or the toolchain.
  [[nodiscard]] virtual Execution run(const RunRequest& request, const Stop& stop) const = 0;
  /// Nothing if the language does not have the inspection, or the program cannot be built for it.
  [[nodiscard]] virtual std::optional<Inspected> inspect(Inspection inspection,
                                                         const RunRequest& request,
                                                         const RunContext& context) const = 0;
};

}  // namespace puri
