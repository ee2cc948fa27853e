#include "gears/input.hpp"

#include <algorithm>
#include <sstream>

namespace puri::gears {

Input parse(const Rules& rules, const std::string& clean) {
  std::istringstream stream(clean);
  std::size_t count = 4;
  if (!rules.four_gears) stream >> count;
  Input input{std::vector<std::string>(count), {}};
  for (std::string& teeth : input.teeth) stream >> teeth;
  stream >> count;
  input.moves.resize(count);
  for (Move& move : input.moves) stream >> move.gear >> move.direction;
  return input;
}

std::string format(const Rules& rules, const Input& input) {
  std::string text = rules.four_gears ? "" : std::to_string(input.teeth.size()) + "\n";
  for (const std::string& teeth : input.teeth) text += teeth + "\n";
  text += std::to_string(input.moves.size()) + "\n";
  for (const Move& move : input.moves) {
    text += std::to_string(move.gear) + (move.direction > 0 ? " 1\n" : " -1\n");
  }
  return text;
}

Input random_input(Random& random, std::size_t gears, std::size_t moves,
                   std::size_t meshed_percent) {
  Input input;
  for (std::size_t i = 0; i < gears; ++i) {
    input.teeth.push_back(random.binary(8));
    if (i > 0) set_meshed(input.teeth, i - 1, random.below(100) < meshed_percent);
  }
  for (std::size_t i = 0; i < moves; ++i) {
    input.moves.push_back({1 + random.below(gears), random.sign()});
  }
  return input;
}

std::string generate(const Rules& rules, Random& random, Size size) {
  const auto pick = [&](const Range& range) {
    if (size == Size::max) return range.max;
    return random.between(range.min, std::min<std::int64_t>(range.max, 6));
  };
  const std::int64_t gears = pick(rules.gears);
  const std::int64_t moves = pick(rules.moves);
  const std::size_t meshed_percent = 50 + random.below(51);
  return format(rules, random_input(random, gears, moves, meshed_percent));
}

}  // namespace puri::gears
