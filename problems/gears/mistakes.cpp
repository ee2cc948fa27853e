#include <algorithm>

#include "gears/explain_texts.hpp"
#include "gears/figure.hpp"
#include "gears/judge_texts.hpp"
#include "gears/judging.hpp"
#include "gears/model.hpp"
#include "inputs/shrink/shrink.hpp"

namespace puri::gears {
namespace {

using Models = std::vector<Model>;

struct Scoring {
  /// Empty for the problem's own.
  std::vector<int> weights;
  char pole = '1';
};

int points(const Rules& rules, const Scoring& scoring, const std::vector<std::string>& teeth,
           std::size_t i) {
  if (teeth[i][0] != scoring.pole) return 0;
  return !scoring.weights.empty() ? scoring.weights[i] : rules.four_gears ? 1 << i : 1;
}

std::string score(const Rules& rules, const Scoring& scoring,
                  const std::vector<std::string>& teeth) {
  int total = 0;
  for (std::size_t i = 0; i < teeth.size(); ++i) total += points(rules, scoring, teeth, i);
  return std::to_string(total);
}

Text what_it_does(int turn) {
  return turn == 0  ? msg::stays()
         : turn > 0 ? msg::turns(msg::clockwise())
                    : msg::turns(msg::anticlockwise());
}

std::optional<Divergence> divergence_in_moves(const Input& input, const Method& method) {
  Input so_far{input.teeth, {}};
  std::vector<std::string> before = input.teeth;
  for (const Move& move : input.moves) {
    so_far.moves.push_back(move);
    const Play right = play(so_far, {});
    const Play wrong = play(so_far, method);
    const std::size_t gear =
        std::ranges::mismatch(right.last_turns, wrong.last_turns).in1 - right.last_turns.begin();
    if (gear == before.size()) {
      before = right.teeth;
      continue;
    }
    const auto shown = gears_to_show(before.size(), {gear, move.gear - 1});
    const auto picture = [&](const Play& run) {
      doc::Rings figure = draw_gears(before, shown, true);
      for (std::size_t i = 0; i < shown.size(); ++i) {
        figure.rings[i].arrow = run.last_turns[shown[i]];
        figure.rings[i].chosen = shown[i] + 1 == move.gear;
      }
      return figure;
    };
    return Divergence{
        msg::diverges_at_move(so_far.moves.size(), gear + 1, what_it_does(right.last_turns[gear]),
                              what_it_does(wrong.last_turns[gear])),
        picture(right), picture(wrong)};
  }
  return std::nullopt;
}

std::optional<Divergence> divergence_in_score(const Rules& rules, const Input& input,
                                              const Scoring& scoring) {
  const auto teeth = play(input, {}).teeth;
  for (std::size_t gear = 0; gear < teeth.size(); ++gear) {
    const int right = points(rules, {}, teeth, gear);
    const int wrong = points(rules, scoring, teeth, gear);
    if (right == wrong) continue;
    const auto shown = gears_to_show(teeth.size(), {gear});
    const auto picture = [&](const Scoring& way) {
      doc::Rings figure = draw_gears(teeth, shown, false);
      for (std::size_t i = 0; i < shown.size(); ++i)
        figure.rings[i].note = "+" + Text(points(rules, way, teeth, shown[i]));
      return figure;
    };
    return Divergence{msg::diverges_at_score(gear + 1, right, wrong), picture({}),
                      picture(scoring)};
  }
  return std::nullopt;
}

Model model_of(const Rules& rules, const Method& method, const Scoring& scoring = {}) {
  return {
      [=](const std::string& clean) {
        return Prediction::printing(score(rules, scoring, play(parse(rules, clean), method).teeth));
      },
      [=](const std::string& clean) {
        const Input input = parse(rules, clean);
        const auto in_moves = divergence_in_moves(input, method);
        return in_moves ? in_moves : divergence_in_score(rules, input, scoring);
      }};
}

// Each way, on both sides and on either side alone.
Models on_each_side(const Rules& rules, const std::vector<Spreading>& ways) {
  Models models;
  for (const Spreading& way : ways) {
    for (const auto& sides : {std::array{way, way}, {way, {}}, {{{}, way}}})
      models.push_back(model_of(rules, {sides}));
  }
  return models;
}

Models turned_before_check(const Rules& rules) {
  Models models;
  for (unsigned form = 15; form > 0; --form) {
    const auto side = [](unsigned bits) {
      return Spreading{.chosen_turns_first = (bits & 1U) != 0,
                       .neighbours_turn_first = (bits & 2U) != 0};
    };
    models.push_back(model_of(rules, {{side(form), side(form >> 2U)}}));
  }
  return models;
}

Models wrong_contact_teeth(const Rules& rules) {
  std::vector<Spreading> ways;
  for (int pair = 0; pair < 64; ++pair) {
    if (pair != 2 * 8 + 6) ways.push_back({.left_tooth = pair / 8, .right_tooth = pair % 8});
  }
  return on_each_side(rules, ways);
}

Models score_weights(const Rules& rules) {
  Models models{model_of(rules, {}, {.pole = '0'})};
  if (!rules.four_gears) return models;
  for (const std::vector<int>& weights : std::vector<std::vector<int>>{{1, 2, 3, 4},
                                                                       {8, 4, 2, 1},
                                                                       {4, 3, 2, 1},
                                                                       {1, 1, 1, 1},
                                                                       {2, 4, 8, 16},
                                                                       {0, 2, 4, 6},
                                                                       {2, 4, 6, 8},
                                                                       {1, 2, 4, 6},
                                                                       {0, 1, 4, 9},
                                                                       {1, 4, 9, 16},
                                                                       {2, 3, 0, 1}}) {
    models.push_back(model_of(rules, {}, {weights}));
  }
  return models;
}

// An index below zero crashes some programs and quietly misleads others, so this model says only
// where trouble may come: once a gear is more than `slack` steps from its start, on one side.
// Only one gear turned one way among blank ones counts as evidence, since a fault in spreading
// could spoil any other run.
Models negative_offset(const Rules& rules) {
  Models models;
  for (const int side : {1, -1}) {
    for (const int slack : {0, 8, 16, 80}) {
      const auto predict = [=](const std::string& clean) {
        const Input input = parse(rules, clean);
        const Play run = play(input, {});
        if ((side > 0 ? run.most_offset : -run.least_offset) <= slack)
          return Prediction::printing(score(rules, {}, run.teeth));
        const std::size_t gear = input.moves.front().gear;
        const bool one_way = std::ranges::all_of(input.moves, [&](const Move& move) {
          return move.gear == gear && move.direction == side;
        });
        const bool others_blank =
            std::ranges::all_of(without(input.teeth, {gear - 1, gear}),
                                [](const std::string& teeth) { return teeth == "00000000"; });
        return Prediction{one_way && others_blank ? Prediction::Kind::may_fail
                                                  : Prediction::Kind::unknown};
      };
      models.push_back({predict});
    }
  }
  return models;
}

}  // namespace

std::vector<Mistake> mistakes(const Rules& rules) {
  using enum Spreading::Direction;
  using enum Spreading::Past;
  return {
      {"turned-before-check", msg::turned_before_check(), turned_before_check(rules)},
      {"stale-directions",
       msg::stale_directions(),
       {model_of(rules, {.keeps_directions = true}),
        model_of(rules, {.keeps_directions = true, .never_breaks = true})}},
      {"one-neighbour-only", msg::one_neighbour_only(), on_each_side(rules, {{.one_step = true}})},
      {"lone-gear-stays", msg::lone_gear_stays(), {model_of(rules, {.lone_gear_stays = true})}},
      {"same-direction", msg::same_direction(),
       on_each_side(rules, {{.direction = as_chosen}, {.direction = against_chosen}})},
      {"reversed-rotation", msg::reversed_rotation(), {model_of(rules, {.reversed = true})}},
      {"equal-poles-turn", msg::equal_poles_turn(),
       on_each_side(rules, {{.equal_poles_turn = true}})},
      {"spreads-past-equal", msg::spreads_past_equal(),
       on_each_side(rules, {{.past_equal = by_distance}, {.past_equal = by_last_turn}})},
      {"wrong-contact-teeth", msg::wrong_contact_teeth(), wrong_contact_teeth(rules)},
      {"score-weights", msg::score_weights(), score_weights(rules)},
      {"negative-offset", msg::negative_offset(), negative_offset(rules)},
  };
}

}  // namespace puri::gears
