#pragma once

#include "departure/walk.hpp"

// How a reading has done on the examples, and whether that is enough to accuse a program by.
namespace puri::departure {

enum class Source {
  /// The statement says what the state is, so most programs keep it somewhere.
  lesson,
  /// It is only another program's variable, with which this one may agree by chance.
  reference,
};

// Fewer of either would let a variable match by chance, and more would miss a program that goes
// wrong within its first turns.
inline constexpr std::size_t least_changes_of_board = 4;
inline constexpr std::size_t least_runs = 3;

struct Record {
  /// The changes of the right state that the variable has followed.
  std::size_t changes = 0;
  std::size_t runs_with_changes = 0;
  /// Among the runs that the program passes: those on which it follows the right state to the end,
  /// those on which it differs, and the changes that it follows in both.
  std::size_t whole = 0;
  std::size_t broken = 0;
  std::size_t passing_changes = 0;
  /// How many of the broken runs end right all the same.
  std::size_t caught_up = 0;
  /// Among the runs that it fails: those on which it leaves the right run, those on which it does
  /// not, and the turns of both. The counterexample is taken for one of the first, since there is
  /// no departure otherwise.
  std::size_t explained = 0;
  std::size_t unexplained = 0;
  std::size_t failing_turns = 0;
  /// It has followed a number that fell, as no mere count of the turns does.
  bool has_fallen = false;
  /// The variable changes from turn to turn, as a mere copy of the input does not.
  bool is_live = false;

  [[nodiscard]] bool shows_other_order() const {
    return changes >= least_changes_of_board && caught_up > 0 && 2 * caught_up >= broken;
  }
};

/// The examples that pass must come first. The reading learns labels on the way.
Record record_of(Reading& reading, const Schedule& schedule, std::span<const PairedRun> examples,
                 const PairedRun& failure);

bool is_trusted(const Record& record, doc::StatePart::Shape shape, const Schedule& schedule,
                Source source);

}  // namespace puri::departure
