#include <puri/gears.hpp>

#include <stdexcept>

#include "base/engine.hpp"
#include "gears/engine/bounds.hpp"
#include "gears/engine/four.hpp"
#include "gears/engine/input.hpp"
#include "gears/engine/train.hpp"

namespace puri::gears {
namespace {

template <class AnyTrain>
void turn_checked(AnyTrain& train, std::span<const Move> moves) {
  for (const Move& move : moves) {
    if (move.gear < 1 || move.gear > train.size()) throw std::invalid_argument("no such gear");
    if (move.direction != 1 && move.direction != -1) {
      throw std::invalid_argument("a direction is 1 or -1");
    }
    train.turn(move);
  }
}

std::string solve(Reader& reader) {
  const auto gears = read_gears(reader, gear_count);
  const std::int64_t moves = read_move_count(reader, moves_bound);
  FourGears train({gears[0], gears[1], gears[2], gears[3]}, moves);
  stream_moves(reader, train, moves);
  return std::to_string(train.score());
}

}  // namespace

Gear parse_gear(std::string_view teeth) {
  if (teeth.size() != teeth_count || teeth.find_first_not_of("01") != std::string_view::npos) {
    throw std::invalid_argument("a gear is eight characters, each 0 or 1");
  }
  unsigned gear = 0;
  for (std::size_t i = 0; i < teeth_count; ++i) gear |= (teeth[i] == '1' ? 1U : 0U) << i;
  return static_cast<Gear>(gear);
}

std::vector<Gear> turn(std::span<const Gear> gears, std::span<const Move> moves) {
  if (gears.empty() || gears.size() > most_gears) {
    throw std::invalid_argument("a train has 1 to " + grouped(most_gears) + " gears");
  }
  Train train({gears.begin(), gears.end()});
  turn_checked(train, moves);
  return train.gears();
}

int score(const std::array<Gear, 4>& gears, std::span<const Move> moves) {
  FourGears train(gears, std::ssize(moves));
  turn_checked(train, moves);
  return train.score();
}

Engine engine() { return {{"14891", "gears", "톱니바퀴"}, solve}; }

}  // namespace puri::gears
