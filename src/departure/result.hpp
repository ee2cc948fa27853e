#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "problems/lesson/checkpoints.hpp"
#include "problems/lesson/figure.hpp"

namespace puri {

/// What one of the learner's variables holds for a part of the state.
struct OwnPart {
  std::size_t part = 0;
  /// As the program would write it: `board`, `robot.x` or `dice[2]`.
  std::string variable;
  /// In the terms of the right run, whatever the program's own origin and marks are.
  doc::Board board;
  /// Where it differs from the right board.
  std::vector<doc::Cell> wrong;
};

/// The first state of the learner's that a right run does not have.
struct Departure {
  enum class Kind {
    differs,
    /// The right run is over, and the program takes another turn.
    goes_on,
    /// The program is over, and the right run takes another turn.
    stops,
  };

  Kind kind = Kind::differs;
  std::size_t turn = 0;
  /// The right checkpoint of that turn, or the last one if the program goes on.
  std::size_t checkpoint = 0;
  /// The one that the departure is about comes first. If the program stops, they are its last.
  std::vector<OwnPart> parts;
  /// The line that wrote the first wrong cell, or that decides when the turns end.
  std::size_t line = 0;
  /// The cell should have changed and did not, so the line is one that writes to its variable.
  bool was_left_unchanged = false;
  /// In the program's trace, the step of that line, and the first one after the wrong state.
  std::size_t step = 0;
  std::size_t end_step = 0;
};

/// A right run on the counterexample, and where the program leaves it.
struct States {
  /// It has no checkpoints if puri knows none.
  doc::Checkpoints right;
  /// They are a reference's variable, and not a lesson's checkpoints.
  bool are_from_reference = false;
  std::optional<Departure> departure;
  /// From 0 to 1 for some lines: how much each has to do with the departure.
  std::map<std::size_t, double> leads;
};

}  // namespace puri
