#include <algorithm>

#include "gears/judging.hpp"
#include "gears/model.hpp"
#include "inputs/shrink/shrink.hpp"

namespace puri::gears {
namespace {

constexpr std::size_t most_edited_singly = 12;

void add_fewer_moves(const Input& input, std::vector<Input>& simpler) {
  for (const Run run : runs_to_drop(input.moves.size())) {
    simpler.push_back({input.teeth, without(input.moves, run)});
    if (run.begin > 0) continue;
    // Start from where the dropped moves lead, so that the later ones meet the same teeth.
    const Input opening{input.teeth, without(input.moves, {run.end, input.moves.size()})};
    simpler.push_back({play(opening, {}).teeth, without(input.moves, run)});
  }
  // The last move may serve only to bring the damage to 12 o'clock, which another tooth can do.
  if (input.moves.size() == 1 || input.moves.size() * input.teeth.size() > 2 * most_edited_singly)
    return;
  for (std::size_t i = 0; i < input.teeth.size(); ++i) {
    for (const std::size_t tooth : {0, 1, 7}) {
      simpler.push_back({input.teeth, {input.moves.begin(), input.moves.end() - 1}});
      simpler.back().teeth[i][tooth] ^= 1;
    }
  }
}

void add_fewer_gears(const Input& input, std::vector<Input>& simpler) {
  std::vector<Run> runs = runs_to_drop(input.teeth.size());
  // Dropping two neighbours keeps the direction of every gear beyond them.
  for (std::size_t i = 0; i + 2 < std::min(input.teeth.size(), most_edited_singly); ++i)
    runs.push_back({i + 1, i + 3});
  for (const Run run : runs) {
    Input smaller{without(input.teeth, run), input.moves};
    for (Move& move : smaller.moves) {
      move.gear = move.gear > run.end ? move.gear - (run.end - run.begin)
                                      : std::min({move.gear, run.begin + 1, smaller.teeth.size()});
    }
    simpler.push_back(smaller);
    if (run.begin == 0 || run.end == input.teeth.size()) continue;
    // The two gears that now touch take over the contact that the right one had.
    set_meshed(smaller.teeth, run.begin - 1, is_meshed(input.teeth, run.end - 1));
    simpler.push_back(smaller);
  }
}

std::size_t souths(const Input& input) {
  std::size_t count = 0;
  for (const std::string& teeth : input.teeth) count += std::ranges::count(teeth, '1');
  return count;
}

void add_plainer_teeth(const Input& input, std::vector<Input>& simpler) {
  const auto add = [&](auto edit) {
    Input plainer = input;
    edit(plainer.teeth);
    if (souths(plainer) < souths(input)) simpler.push_back(std::move(plainer));
  };
  add([](auto& teeth) { std::ranges::fill(teeth, "00000000"); });
  add([](auto& teeth) { std::ranges::fill(teeth, "00100000"); });
  add([](auto& teeth) {
    for (std::string& gear : teeth) std::ranges::for_each(gear, [](char& pole) { pole ^= 1; });
  });
  for (std::size_t tooth = 0; tooth < 8; ++tooth) {
    add([&](auto& teeth) {
      for (std::string& gear : teeth) gear[tooth] = '0';
    });
  }
  for (std::size_t i = 0; input.teeth.size() <= most_edited_singly && i < input.teeth.size(); ++i) {
    add([&](auto& teeth) { teeth[i] = "00000000"; });
    // Both teeth of a pair at once, which keeps them equal.
    if (i > 0) add([&](auto& teeth) { teeth[i - 1][2] = teeth[i][6] = '0'; });
    // The three teeth that can end on top, inverted together.
    add([&](auto& teeth) {
      for (const std::size_t tooth : {0, 1, 7}) teeth[i][tooth] ^= 1;
    });
    for (std::size_t tooth = 0; tooth < 8; ++tooth)
      add([&](auto& teeth) { teeth[i][tooth] = '0'; });
  }
}

void add_plainer_moves(const Input& input, std::vector<Input>& simpler) {
  for (std::size_t i = 0; input.moves.size() <= most_edited_singly && i < input.moves.size(); ++i) {
    const auto [gear, direction] = input.moves[i];
    for (const Move move : {Move{1, direction}, Move{gear - 1, direction}, Move{gear, 1}}) {
      if (move.gear == 0 || (move.gear == gear && move.direction == direction)) continue;
      simpler.push_back(input);
      simpler.back().moves[i] = move;
    }
  }
}

}  // namespace

std::vector<std::string> simplify(const Rules& rules, const std::string& clean) {
  const Input input = parse(rules, clean);
  std::vector<Input> simpler;
  add_fewer_moves(input, simpler);
  if (!rules.four_gears) add_fewer_gears(input, simpler);
  add_plainer_teeth(input, simpler);
  add_plainer_moves(input, simpler);
  std::vector<std::string> texts(simpler.size());
  std::ranges::transform(simpler, texts.begin(),
                         [&](const Input& other) { return format(rules, other); });
  return texts;
}

}  // namespace puri::gears
