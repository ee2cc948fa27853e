#include "gears/model.hpp"

#include <algorithm>

namespace puri::gears {
namespace {

// A gear's tooth, as it would be after `turn` more steps.
char tooth(const std::string& gear, int index, int turn) { return gear[(index - turn + 8) % 8]; }

// Writes the turns of the gears on one side. `step` is -1 for the left and 1 for the right.
void spread(const std::vector<std::string>& teeth, const Method& method, int chosen, int step,
            std::vector<int>& turns) {
  const Spreading& way = method.sides.at(step < 0 ? 0 : 1);
  int last_turn = turns[chosen];
  for (int from = chosen, to = from + step; to >= 0 && to < std::ssize(teeth);
       from = to, to += step) {
    const bool early = from == chosen ? way.chosen_turns_first : way.neighbours_turn_first;
    const char near =
        tooth(teeth[from], step < 0 ? way.right_tooth : way.left_tooth, early ? turns[from] : 0);
    const char far = teeth[to][step < 0 ? way.left_tooth : way.right_tooth];
    if ((near == far) != way.equal_poles_turn) {
      if (way.past_equal == Spreading::Past::stops && !method.never_breaks) return;
      continue;
    }
    if (way.direction != Spreading::Direction::alternates) {
      turns[to] = way.direction == Spreading::Direction::as_chosen ? turns[chosen] : -turns[chosen];
    } else if (way.past_equal == Spreading::Past::by_distance) {
      turns[to] = (to - chosen) % 2 == 0 ? turns[chosen] : -turns[chosen];
    } else {
      turns[to] = method.never_breaks ? -turns[from] : -last_turn;
    }
    last_turn = turns[to];
    if (way.one_step) return;
  }
}

void take_note(Play& run, const std::vector<int>& turns, std::size_t chosen) {
  run.longest_run = std::max(run.longest_run, std::ssize(turns) - std::ranges::count(turns, 0));
  run.spread_left |= chosen > 0 && turns[chosen - 1] != 0;
  run.spread_right |= chosen + 1 < turns.size() && turns[chosen + 1] != 0;
  run.driven_first |= chosen > 0 && turns.front() != 0;
  run.driven_last |= chosen + 1 < turns.size() && turns.back() != 0;
  run.any_clockwise |= std::ranges::count(turns, 1) > 0;
  run.any_anticlockwise |= std::ranges::count(turns, -1) > 0;
}

}  // namespace

Play play(const Input& input, const Method& method) {
  Play run{.teeth = input.teeth, .last_turns = std::vector<int>(input.teeth.size())};
  std::vector<int> turns(input.teeth.size());
  std::vector<int> offsets(input.teeth.size());
  for (const Move& move : input.moves) {
    const int chosen = static_cast<int>(move.gear) - 1;
    if (!method.keeps_directions) std::ranges::fill(turns, 0);
    turns[chosen] = method.reversed ? -move.direction : move.direction;
    for (const int step : {-1, 1}) spread(run.teeth, method, chosen, step, turns);
    if (method.lone_gear_stays && std::ranges::count(turns, 0) + 1 == std::ssize(turns))
      turns[chosen] = 0;
    take_note(run, turns, chosen);
    for (std::size_t i = 0; i < turns.size(); ++i) {
      if (turns[i] == 0) continue;
      std::ranges::rotate(run.teeth[i], run.teeth[i].begin() + (8 - turns[i]) % 8);
      offsets[i] += turns[i];
      run.least_offset = std::min(run.least_offset, offsets[i]);
      run.most_offset = std::max(run.most_offset, offsets[i]);
    }
  }
  run.last_turns = turns;
  return run;
}

}  // namespace puri::gears
