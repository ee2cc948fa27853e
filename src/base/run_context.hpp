#pragma once

#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <string>

namespace puri {

/// Says whether the work in hand is no longer wanted. It may be asked from any thread.
using Stop = std::function<bool()>;

struct Stopped : std::exception {};

inline bool never() { return false; }

inline void throw_if(const Stop& stop) {
  if (stop()) throw Stopped();
}

/// Also says to stop once `patience` has passed from now.
inline Stop or_after(Stop stop, std::chrono::milliseconds patience) {
  return [wanted = std::move(stop), deadline = std::chrono::steady_clock::now() + patience] {
    return wanted() || std::chrono::steady_clock::now() > deadline;
  };
}

enum class Phase {
  precompiling,
  compiling,
  preparing_tests,
  making_cases,
  running_cases,
  studying_validator,
  checking_reference,
  confirming_timeout,
  measuring_growth,
  seeking_smaller,
  shrinking,
  diagnosing,
  seeking_pattern,
  trying_edits,
  proving_fix,
  tracing,
  judging_files,
  adding_problems,
};

struct Progress {
  Phase phase;
  /// What is being compiled.
  std::string file;
  std::size_t done = 0;
  std::size_t total = 0;
  /// The size of the best counterexample so far.
  std::size_t bytes = 0;
};

/// What belongs to one request alone, so that several can run at once.
struct RunContext {
  /// How many programs may run side by side.
  std::size_t jobs = 1;
  Stop stop = never;
  /// It may be called from any thread.
  std::function<void(const Progress&)> progress = [](const Progress&) {};

  [[nodiscard]] RunContext stopping_on(Stop other) const {
    return {jobs, std::move(other), progress};
  }
};

}  // namespace puri
