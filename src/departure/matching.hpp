#pragma once

#include "base/run_context.hpp"
#include "departure/trust.hpp"

// Learns, from other inputs than the counterexample, which of a program's variables hold the state.
namespace puri::departure {

/// Where and when the program has the state of one phase.
struct Match {
  Schedule schedule;
  /// One for each part that was found.
  std::vector<Reading> readings;
  /// Whenever the program passes, it takes as many turns as the right run.
  bool ends_in_step = false;
};

/// At most one for each phase. The examples that pass must come first. Only what the program has
/// on `failure` is considered.
std::vector<Match> find_matches(std::span<const PairedRun> examples, const PairedRun& failure,
                                Source source, const Stop& stop);

}  // namespace puri::departure
