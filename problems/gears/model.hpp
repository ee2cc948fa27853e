#pragma once

#include <array>
#include <string>
#include <vector>

#include "gears/input.hpp"

namespace puri::gears {

/// How a program spreads the motion on one side of the chosen gear. The defaults are right.
struct Spreading {
  /// The teeth that it compares: of the left gear of a pair, and of the right one.
  int left_tooth = 2;
  int right_tooth = 6;
  bool chosen_turns_first = false;
  bool neighbours_turn_first = false;
  bool one_step = false;
  bool equal_poles_turn = false;

  enum class Direction { alternates, as_chosen, against_chosen };
  Direction direction = Direction::alternates;

  /// What it does after an equal pair.
  enum class Past { stops, by_distance, by_last_turn };
  Past past_equal = Past::stops;
};

/// How a program moves the gears. The defaults are right.
struct Method {
  /// Left, then right.
  std::array<Spreading, 2> sides;
  bool keeps_directions = false;
  /// With kept directions: it goes on past an equal pair, from whatever direction is there.
  bool never_breaks = false;
  bool lone_gear_stays = false;
  bool reversed = false;
};

/// What happened in a run.
struct Play {
  std::vector<std::string> teeth;
  std::vector<int> last_turns;
  /// The least and the most clockwise steps that any gear was from its start.
  int least_offset = 0;
  int most_offset = 0;
  std::int64_t longest_run = 0;
  bool spread_left = false;
  bool spread_right = false;
  bool driven_first = false;
  bool driven_last = false;
  bool any_clockwise = false;
  bool any_anticlockwise = false;
};

Play play(const Input& input, const Method& method);

}  // namespace puri::gears
