#include <puri/gears2.hpp>

#include "base/engine.hpp"
#include "gears/engine/input.hpp"
#include "gears/engine/train.hpp"
#include "gears2/engine/bounds.hpp"
#include "gears2/input_texts.hpp"

namespace puri::gears2 {
namespace {

std::size_t south_on_top(const std::vector<Gear>& gears) {
  return std::ranges::count_if(gears, [](Gear gear) { return (gear & 1U) != 0; });
}

std::string solve(Reader& reader) {
  const std::int64_t count = reader.integer(gears_bound, msg::gear_count);
  reader.end_line();
  gears::Train train(gears::read_gears(reader, count));
  const std::int64_t moves = gears::read_move_count(reader, moves_bound);
  gears::stream_moves(reader, train, moves);
  return std::to_string(south_on_top(train.gears()));
}

}  // namespace

std::size_t count_south(std::span<const Gear> gears, std::span<const Move> moves) {
  return south_on_top(gears::turn(gears, moves));
}

Engine engine() { return {{"15662", "gears2", "톱니바퀴2"}, solve}; }

}  // namespace puri::gears2
