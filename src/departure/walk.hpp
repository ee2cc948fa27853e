#pragma once

#include <optional>
#include <span>

#include "departure/reading.hpp"
#include "departure/result.hpp"

// Follows a program's moments and a right run's checkpoints together, as far as they agree.
namespace puri::departure {

/// The program and a right run on one input.
struct PairedRun {
  const doc::Checkpoints& right;
  const trace::Trace& trace;
  const History& own;
  bool passes = false;
};

/// When a program is at the checkpoints of one phase.
struct Schedule {
  enum class Rhythm {
    /// It comes to the anchor once for each turn.
    lockstep,
    /// It comes there more often, and the state changes once for each turn.
    by_change,
    /// Only its last values count.
    at_end,
  };

  std::size_t phase = 0;
  Anchor anchor;
  Rhythm rhythm = Rhythm::lockstep;
  /// In lockstep: the turn of its first moment, 0 or 1, and how many moments it has after that of
  /// the last turn. That is -1 if it never comes there with the last state.
  std::size_t first_turn = 0;
  int spare = 0;
  /// Most runs have just that many moments.
  bool is_regular = false;
};

struct Parting {
  Departure::Kind kind = Departure::Kind::differs;
  /// As in a departure.
  std::size_t checkpoint = 0;
  /// The program's moment.
  std::size_t step = 0;
};

struct Walk {
  /// The checkpoints at which the two agree, each with the program's step.
  std::vector<std::pair<std::size_t, std::size_t>> agreed;
  /// At how many of them the program followed a change.
  std::size_t changes = 0;
  std::optional<Parting> parting;

  [[nodiscard]] bool differs() const {
    return parting && parting->kind == Departure::Kind::differs;
  }
};

/// The start, and the checkpoints of that phase.
std::vector<std::size_t> checkpoints_of(const doc::Checkpoints& right, std::size_t phase);

/// What the reading is compared with at one of those.
Expected expected_at(const doc::Checkpoints& right, std::size_t checkpoint, const Reading& reading);

/// Whether the program only stops early, when the right run has no board left to change.
bool misses_little(const doc::Checkpoints& right, const Parting& parting,
                   std::span<const Reading> readings);

/// Whether the variable is another at the schedule's last moment than at its first.
bool changes_in(const PairedRun& run, const Schedule& schedule, const Reading& reading);
/// Whether it ends with the right run's last state, in a run whose order is free.
bool catches_up(const PairedRun& run, Reading reading);

/// The readings learn labels on the way. It is empty if the program never comes to the anchor.
Walk walk(const PairedRun& run, const Schedule& schedule, std::span<Reading> readings);

}  // namespace puri::departure
