#include "gears/engine/input.hpp"

#include "gears/engine/bounds.hpp"
#include "gears/input_texts.hpp"

namespace puri::gears {

std::vector<Gear> read_gears(Reader& reader, std::int64_t count) {
  std::vector<Gear> gears;
  for (std::int64_t number = 1; number <= count; ++number) {
    std::uint64_t teeth = 0;
    reader.bits(teeth_count, {&teeth, 1}, [&] { return msg::gear_name(number); });
    reader.end_line();
    gears.push_back(static_cast<Gear>(teeth));
  }
  return gears;
}

std::int64_t read_move_count(Reader& reader, const Bound& bound) {
  const std::int64_t count = reader.integer(bound, msg::move_count);
  reader.end_line();
  return count;
}

Move read_move(Reader& reader, std::size_t gears, std::int64_t index, std::int64_t total) {
  const std::int64_t gear = reader.integer({{1, static_cast<std::int64_t>(gears)}},
                                           [&] { return msg::gear_of_move(index + 1, total); });
  reader.space();
  const int direction = reader.sign([&] { return msg::direction_of_move(index + 1, total); });
  reader.end_line();
  return {static_cast<std::size_t>(gear), direction};
}

}  // namespace puri::gears
