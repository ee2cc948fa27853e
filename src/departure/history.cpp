#include "departure/history.hpp"

#include <algorithm>
#include <set>

#include "problems/lesson/checkpoints.hpp"
#include "trace/state.hpp"

namespace puri::departure {
namespace {

using trace::Step;

// A few more than a right run can have, so that one that goes on for longer shows.
constexpr std::size_t most_moments = doc::most_checkpoints + 10;
// These two bound the memory of one run, at about 80 bytes an item.
constexpr std::size_t most_items_in_version = 12'000;
constexpr std::size_t most_items_in_history = 120'000;

std::size_t items_in(const trace::Value& value) {
  std::size_t count = 1;
  for (const trace::Value& item : value.items) count += items_in(item);
  return count;
}

// The steps before which the variables are wanted, each with the depth of the call that has them.
// Each is wanted for some anchors.
using Looks = std::map<std::pair<std::size_t, std::size_t>, std::vector<Moments*>>;

void add_moment(Moments& moments, std::size_t step, std::size_t depth, Looks& looks) {
  if (moments.steps.size() == most_moments) {
    moments.is_cut = true;
    return;
  }
  if (moments.steps.empty()) moments.depth = depth;
  moments.steps.push_back(step);
  looks[{step, depth}].push_back(&moments);
}

void add_loops(const trace::Trace& trace, History& history, Looks& looks) {
  std::size_t end_of_outermost = 0;
  for (const trace::LoopRun& loop : trace.loops) {
    const Step& first = trace.steps[loop.turns.front()];
    Moments& moments = history.anchors[{Anchor::At::turns, first.line}];
    moments.is_outermost = moments.steps.empty() && loop.turns.front() >= end_of_outermost;
    // A loop over the test cases often has only one. If it is all on one line, the test that ends
    // it looks like a second.
    const bool has_one_turn =
        loop.turns.size() == 1 || (loop.turns.size() == 2 && loop.end <= loop.turns.back() + 1);
    if (!has_one_turn) end_of_outermost = std::max(end_of_outermost, loop.end);
    for (const std::size_t step : loop.turns) add_moment(moments, step, first.depth, looks);
    if (trace.complete || loop.end < trace.steps.size())
      add_moment(moments, loop.end, first.depth, looks);
  }
}

Looks find_moments(const trace::Trace& trace, History& history) {
  // Deeper calls are those of a recursion, which keeps no table of its own.
  constexpr std::size_t deepest_owner = 3;
  Looks looks;
  add_loops(trace, history, looks);
  // A variable has its last value when its call returns.
  Moments& returns = history.anchors[{}];
  for (std::size_t i = 0; i < trace.steps.size(); ++i) {
    const Step& step = trace.steps[i];
    if (step.sort == Step::Sort::line)
      add_moment(history.anchors[{Anchor::At::line, step.line}], i, step.depth, looks);
    const bool is_last = i + 1 == trace.steps.size() || trace.steps[i + 1].depth < step.depth;
    if (is_last && step.depth <= deepest_owner) add_moment(returns, i + 1, step.depth, looks);
  }
  returns.steps.clear();
  if (trace.complete && !returns.is_cut) returns.steps.push_back(trace.steps.size());
  return looks;
}

void cut_at(std::size_t step, History& history) {
  for (auto& [anchor, moments] : history.anchors) {
    std::erase_if(moments.steps, [&](std::size_t moment) { return moment >= step; });
    moments.is_cut = true;
  }
}

}  // namespace

const Moments* History::moments_at(const Anchor& anchor) const {
  const auto found = anchors.find(anchor);
  return found == anchors.end() || found->second.steps.empty() ? nullptr : &found->second;
}

const Version* History::version_at(const std::string& name, std::size_t step) const {
  const auto versions = variables.find(name);
  if (versions == variables.end()) return nullptr;
  const auto after = std::ranges::upper_bound(versions->second, step, {}, &Version::step);
  return after == versions->second.begin() ? nullptr : &*(after - 1);
}

History history_of(const trace::Trace& trace) {
  History history;
  const Looks looks = find_moments(trace, history);
  if (!trace.complete) cut_at(trace.steps.size(), history);
  trace::State state;
  // For each cell, the number of steps that were done when it last changed.
  std::map<std::uint32_t, std::size_t> changed_by;
  std::set<std::string> unusable = trace.seen_late;
  std::size_t done = 0;
  std::size_t items = 0;
  for (const auto& [look, anchors] : looks) {
    const auto [step, depth] = look;
    for (; done < step; ++done) {
      state.apply(trace.steps[done]);
      for (const trace::Change& change : trace.steps[done].changes)
        changed_by[change.cell] = done + 1;
    }
    for (const trace::Slot* slot : state.visible_at(depth)) {
      if (unusable.contains(slot->name)) continue;
      for (Moments* moments : anchors) moments->names.insert(slot->name);
      std::vector<Version>& versions = history.variables[slot->name];
      if (!versions.empty() && versions.back().cell == slot->cell &&
          versions.back().step >= changed_by[slot->cell])
        continue;
      const std::size_t size = items_in(state.cells[slot->cell]);
      if (size > most_items_in_version) {
        unusable.insert(slot->name);
        history.variables.erase(slot->name);
        continue;
      }
      versions.push_back({step, slot->cell, state.cells[slot->cell]});
      items += size;
    }
    if (items > most_items_in_history) {
      cut_at(step + 1, history);
      break;
    }
  }
  return history;
}

}  // namespace puri::departure
