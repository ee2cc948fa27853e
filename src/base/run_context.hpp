#pragma once

#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <string>

#include "base/work_clock.hpp"

namespace puri {

/// Says whether the work in hand is no longer wanted. It may be asked from any thread.
using Stop = std::function<bool()>;

struct Stopped : std::exception {};

inline bool never() { return false; }

inline void throw_if(const Stop& stop) {
  if (stop()) throw Stopped();
}

/// Also says to stop once `patience` more of `work_time` has been spent.
inline Stop or_after(Stop stop, std::chrono::milliseconds patience) {
  return [wanted = std::move(stop), deadline = work_time() + patience] {
    return wanted() || work_time() > deadline;
  };
}

/// The same for a whole stage, which also ends by the wall clock if the machine has all but
/// stalled.
inline Stop within_budget(Stop stop, std::chrono::milliseconds budget) {
  constexpr int worst_slowdown = 20;
  return [spent = or_after(std::move(stop), budget),
          deadline = std::chrono::steady_clock::now() + worst_slowdown * budget] {
    return spent() || std::chrono::steady_clock::now() > deadline;
  };
}

enum class Phase {
  precompiling,
  compiling,
  preparing_tests,
  making_cases,
  running_cases,
  hunting,
  studying_validator,
  checking_reference,
  confirming_timeout,
  measuring_growth,
  seeking_smaller,
  shrinking,
  diagnosing,
  seeking_pattern,
  comparing_states,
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
  /// The usual cases that passed before a hunt.
  std::size_t passed = 0;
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
