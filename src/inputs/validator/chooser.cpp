#include "inputs/validator/chooser.hpp"

#include <cstdlib>
#include <utility>

namespace puri::inputs {
namespace {

std::int64_t number_from(const std::string& text) {
  return std::strtoll(text.c_str(), nullptr, 10);
}

bool is_recall(Policy policy) {
  return policy == Policy::recall || policy == Policy::recall_in_order;
}

std::int64_t draw_with_parity(const Rule& rule, Range range, const Position& position,
                              Memory& memory) {
  if (rule.parity == Parity::any || rule.other != 0 || range.width() == 0)
    return draw(rule, range, position, memory);
  const int odd = rule.parity == Parity::odd ? 1 : 0;
  const auto fits = [&](std::int64_t value) { return (value & 1) == odd; };
  const Range halves{(range.low + (fits(range.low) ? 0 : 1)) >> 1,
                     (range.high - (fits(range.high) ? 0 : 1)) >> 1};
  return 2 * draw(rule, halves, position, memory) + odd;
}

}  // namespace

const Rule& Chooser::add(Site site) {
  const auto own = plan_.rules.find(site);
  const auto recalls_it = [&](const auto& entry) {
    return is_recall(entry.second.policy) && entry.second.other == site;
  };
  states_.push_back({site, own == plan_.rules.end() ? &plan_.usual : &own->second,
                     std::ranges::any_of(plan_.rules, recalls_it)});
  return *states_.back().rule;
}

const Chooser::State* Chooser::state_of(Site site) const {
  if (site == 0) return nullptr;
  const auto found = std::ranges::find(states_, site, &State::site);
  return found == states_.end() ? nullptr : &*found;
}

Position Chooser::position_of(std::size_t site, std::int64_t read, std::int64_t width) const {
  constexpr std::int64_t uncounted = 128;
  const State& state = states_[site];
  const auto redraw = plan_.redraws.find(read);
  Position position{
      .luck = mix(mix(plan_.seed, read), redraw == plan_.redraws.end() ? 0 : redraw->second),
      .shared_luck = mix(plan_.seed, state.site),
      .index = state.index,
      .count = 0,
      .row = state.row,
      .column = state.column,
      .width = width,
      .height = width};
  // Of a grid's two counts, the one that is not its width is its height.
  int sides = 0;
  for (std::size_t i = site; i-- > 0;) {
    const State& earlier = states_[i];
    position.count = std::max(position.count, earlier.rule->turns);
    if (!earlier.rule->is_count) continue;
    position.count = std::max(position.count, earlier.last);
    if (++sides <= 2 && width > 0 && earlier.last != width) position.height = earlier.last;
  }
  position.count = std::max(position.count, state.rule->turns);
  if (position.count == 0) position.count = uncounted;
  if (const State* other = state_of(state.rule->other))
    position.other = state.rule->policy == Policy::edge_end ? other->memory.partner : other->last;
  return position;
}

const std::string* Chooser::listed(const State& state, const Position& position) const {
  const Policy policy = state.rule->policy;
  const State* other = is_recall(policy) ? state_of(state.rule->other) : nullptr;
  const std::vector<std::string>& values = other != nullptr ? other->history : state.rule->values;
  if (values.empty() || !takes_from_list(policy)) return nullptr;
  const std::uint64_t place = policy == Policy::replay ? state.reads
                              : policy == Policy::recall_in_order
                                  ? position.index + state.rule->offset
                                  : position.luck;
  return &values[place % values.size()];
}

bool Chooser::terminates(State& state) {
  if (state.rule->turns == 0 || state.turn++ < state.rule->turns) return false;
  state.turn = 0;
  terminator_ = &state.rule->terminator;
  return true;
}

void Chooser::advance(std::size_t site, std::int64_t value) {
  State& state = states_[site];
  state.last = value;
  ++state.reads;
  ++state.index;
  ++state.column;
  if (!state.rule->is_count) return;
  for (std::size_t i = site + 1; i < states_.size(); ++i) {
    State& later = states_[i];
    if (later.index == 0) continue;
    later.index = later.row = later.column = later.width = 0;
    later.history.clear();
    later.memory = {};
  }
}

std::int64_t Chooser::number(std::size_t site, std::int64_t read, Range bounds) {
  State& state = states_[site];
  const Rule& rule = *state.rule;
  const Position position = position_of(site, read, state.width);
  std::int64_t value = 0;
  if (terminates(state) || (terminator_ != nullptr && rule.policy != Policy::replay)) {
    value = bounds.clamp(number_from(*terminator_));
  } else if (const std::string* given = listed(state, position)) {
    value = bounds.clamp(number_from(*given));
  } else {
    value = draw_with_parity(rule, within_reach(bounds, rule.reach), position, state.memory);
    if (rule.turns > 0 && value == number_from(rule.terminator))
      value = value < bounds.high ? value + 1 : bounds.clamp(value - 1);
  }
  if (state.is_recalled) state.history.push_back(std::to_string(value));
  advance(site, value);
  return value;
}

std::int64_t Chooser::length_for(const State& state, std::uint64_t luck) const {
  const Rule& rule = *state.rule;
  // An empty line is seldom what a statement means.
  const Range lengths{1, std::clamp<std::int64_t>(rule.reach, 1, plan_.most_bytes + 1)};
  if (const State* other = state_of(rule.length_of)) {
    return std::clamp<std::int64_t>(other->last, 0, plan_.most_bytes) * rule.length_factor +
           rule.length_offset;
  }
  return rule.fills_reach ? lengths.high : lengths.at(luck);
}

std::string Chooser::text(std::size_t site, std::int64_t read, const Pattern& pattern) {
  State& state = states_[site];
  const Rule& rule = *state.rule;
  const std::int64_t length = length_for(state, mix(plan_.seed, ~read));
  Position position = position_of(
      site, read,
      longest(pattern.front()) > 1 ? std::min(length, longest(pattern.front())) : state.width);
  const State* other = state_of(rule.other);
  std::string text;
  if (terminates(state) || (terminator_ != nullptr && matches(pattern, *terminator_))) {
    text = *terminator_;
  } else if (const std::string* given = listed(state, position)) {
    text = *given;
  } else if (rule.policy == Policy::equal && other != nullptr) {
    text = other->last_text;
  } else {
    const std::string& unwanted = other != nullptr ? other->last_text : rule.terminator;
    for (int turn = 0; turn < 8 && (turn == 0 || text == unwanted); ++turn) {
      text = draw_text(other != nullptr ? Rule{.alphabet = rule.alphabet} : rule, pattern, length,
                       position, state.memory);
      position.luck = mix(position.luck, turn);
    }
  }
  if (state.is_recalled) state.history.push_back(text);
  state.last_text = text;
  advance(site, std::ssize(text));
  return text;
}

bool Chooser::ends(std::size_t site) {
  const bool is_over = terminates(states_[site]);
  terminator_ = nullptr;
  return is_over;
}

void Chooser::end_line() {
  terminator_ = nullptr;
  for (State& state : states_) {
    if (state.column == 0) continue;
    state.width = std::exchange(state.column, 0);
    ++state.row;
  }
}

}  // namespace puri::inputs
