// The answer shows only 12 o'clock, so a case is of use only if what a gear does reaches that
// tooth. Most of these choose their teeth to make sure of it.

#include <algorithm>

#include "gears/judge_texts.hpp"
#include "gears/judging.hpp"
#include "gears/model.hpp"

namespace puri::gears {
namespace {

// One move on gears whose contacts follow `pattern`. Each gear shows south at the end if and only
// if it did what it should: a count cannot then hide two errors that cancel.
Input one_move(Random& random, const std::vector<bool>& pattern, Move move, bool south) {
  Input input = random_input(random, pattern.size() + 1, 0, 0);
  for (std::size_t pair = 0; pair < pattern.size(); ++pair)
    set_meshed(input.teeth, pair, pattern[pair]);
  input.moves = {move};
  const std::vector<int> turns = play(input, {}).last_turns;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    for (const int turn : {-1, 0, 1})
      input.teeth[i][(8 - turn) % 8] = (turn == turns[i]) == south ? '1' : '0';
  }
  return input;
}

// Every gear, with every length of chain on each side of it.
void add_chains(Random& random, std::size_t gears, std::vector<Input>& inputs) {
  for (std::size_t chosen = 0; chosen < gears; ++chosen) {
    for (std::size_t first = 0; first <= chosen; ++first) {
      for (std::size_t last = chosen; last < gears; ++last) {
        // Beyond an equal pair the gears are meshed again, to tempt a program to go on.
        std::vector<bool> pattern(gears - 1, true);
        if (first > 0) pattern[first - 1] = false;
        if (last + 1 < gears) pattern[last] = false;
        for (const int direction : {1, -1}) {
          inputs.push_back(one_move(random, pattern, {chosen + 1, direction}, !random.one_in(4)));
        }
      }
    }
  }
}

// Only `gear` is ever chosen, and the others are all north.
Input lone_gear(Random& random, std::size_t gears, std::size_t gear,
                const std::vector<int>& directions) {
  Input input{std::vector<std::string>(gears, "00000000"), {}};
  input.teeth[gear] = random.binary(8);
  for (const int direction : directions) input.moves.push_back({gear + 1, direction});
  return input;
}

// These gears stay meshed however they turn, and every move changes every top tooth.
Input meshed_train(Random& random, std::size_t gears, std::size_t moves) {
  Input input = random_input(random, gears, moves, 0);
  for (std::size_t i = 0; i < gears; ++i) input.teeth[i] = i % 2 == 0 ? "01010101" : "10101010";
  return input;
}

void add_long_runs(const Rules& rules, Random& random, std::vector<Input>& inputs) {
  const auto most = static_cast<std::size_t>(rules.moves.max);
  for (const int direction : {1, -1}) {
    for (const std::size_t moves :
         {std::size_t{3}, std::size_t{9}, std::size_t{17}, most - 1, most}) {
      for (const std::size_t gear : {0, 3}) {
        Input input = lone_gear(random, 4, gear, std::vector<int>(moves, direction));
        // Only the tooth that should end on top is south.
        input.teeth[gear] = "00000000";
        input.teeth[gear][(8 - direction * static_cast<int>(moves % 8)) % 8] = '1';
        inputs.push_back(input);
      }
    }
    Input driven = random_input(random, 4, 0, 100);
    driven.moves.assign(most, {2, direction});
    inputs.push_back(driven);
  }
}

void add_long_trains(const Rules& rules, Random& random, std::vector<Input>& inputs) {
  const auto most = static_cast<std::size_t>(rules.gears.max);
  for (const std::size_t gears :
       {std::size_t{5}, std::size_t{6}, std::size_t{9}, std::size_t{33}, std::size_t{65},
        std::size_t{130}, std::size_t{300}, most - 1, most}) {
    for (const std::size_t chosen : {std::size_t{1}, gears / 2, gears}) {
      inputs.push_back(
          one_move(random, std::vector<bool>(gears - 1, true), {chosen, random.sign()}, true));
    }
    inputs.push_back(random_input(random, gears, 20, 90));
  }
  const auto most_moves = static_cast<std::size_t>(rules.moves.max);
  inputs.push_back(random_input(random, 1, most_moves, 0));
  inputs.push_back(meshed_train(random, most, most_moves));
  for (const std::size_t percent : {50, 100})
    inputs.push_back(random_input(random, most, most_moves, percent));
}

}  // namespace

std::vector<std::string> cases(const Rules& rules, Random& random) {
  std::vector<Input> inputs;
  for (std::size_t gears = rules.gears.min; gears <= 4; ++gears) add_chains(random, gears, inputs);
  for (const char* teeth : {"00000000", "11111111"})
    inputs.push_back({std::vector<std::string>(4, teeth), {{1, 1}}});
  // What one move leaves behind shows only in the next.
  for (const std::size_t moves : {2, 2, 2, 2, 2, 2, 3, 3, 4, 6, 10, 30}) {
    for (const std::size_t percent : {30, 60, 90})
      inputs.push_back(random_input(random, 4, moves, percent));
  }
  for (std::size_t percent = 50; percent <= 100; percent += 10) {
    inputs.push_back(random_input(random, 4, rules.moves.max, percent));
  }
  inputs.push_back(meshed_train(random, 4, rules.moves.max - 1));
  add_long_runs(rules, random, inputs);
  if (!rules.four_gears) add_long_trains(rules, random, inputs);

  std::vector<std::string> texts(inputs.size());
  std::ranges::transform(inputs, texts.begin(),
                         [&](const Input& input) { return format(rules, input); });
  return texts;
}

std::string probe(const Rules& rules, Random& random) {
  const std::size_t gears = rules.four_gears ? 4 : 1 + random.below(7);
  if (!random.one_in(4)) {
    const std::size_t moves = 1 + random.below(random.one_in(3) ? 12 : 3);
    return format(rules, random_input(random, gears, moves, 70));
  }
  // One gear wanders on one side of where it began, or drifts away.
  const int side = random.sign();
  const bool drifts = random.one_in(2);
  std::vector<int> directions(1 + random.below(random.one_in(2) ? 100 : 10));
  int offset = 0;
  for (int& direction : directions) {
    direction = side * (offset == 0 || drifts ? 1 : offset == 7 ? -1 : random.sign());
    offset += side * direction;
  }
  const std::size_t gear = random.below(gears);
  return format(rules, lone_gear(random, gears, gear, directions));
}

std::vector<InputFeature> features(const Rules& rules, const std::string& clean) {
  const Input input = parse(rules, clean);
  const Play run = play(input, {});
  const auto any_move = [&](auto test) { return std::ranges::any_of(input.moves, test); };
  return {
      {"K", std::ssize(input.moves)},
      {"T", std::ssize(input.teeth)},
      {msg::longest_run(), run.longest_run},
      InputFeature::fact(msg::spreads_left(), run.spread_left),
      InputFeature::fact(msg::spreads_right(), run.spread_right),
      InputFeature::fact(msg::first_is_turned(), run.driven_first),
      InputFeature::fact(msg::last_is_turned(), run.driven_last),
      InputFeature::fact(msg::some_clockwise(), run.any_clockwise),
      InputFeature::fact(msg::some_anticlockwise(), run.any_anticlockwise),
      InputFeature::fact(msg::first_is_chosen(),
                         any_move([](const Move& move) { return move.gear == 1; })),
      InputFeature::fact(msg::last_is_chosen(), any_move([&](const Move& move) {
                           return move.gear == input.teeth.size();
                         })),
      InputFeature::fact(msg::first_scores(), run.teeth.front()[0] == '1'),
      InputFeature::fact(msg::last_scores(), run.teeth.back()[0] == '1'),
  };
}

}  // namespace puri::gears
