#include "departure/locate.hpp"

#include <algorithm>

#include "departure/blame.hpp"

namespace puri::departure {
namespace {

using Sort = Departure::Kind;

struct Followed {
  Match match;
  Walk walk;
};

// A difference is of no account if a later checkpoint agrees again: the program has only put the
// phases of its turn together in another way.
const Followed* first_to_part(const std::vector<Followed>& phases, const doc::Checkpoints& right) {
  std::size_t furthest = 0;
  for (const auto& [match, walked] : phases) {
    if (!walked.agreed.empty()) furthest = std::max(furthest, walked.agreed.back().first);
  }
  const Followed* first = nullptr;
  const auto order = [](const Followed& phase) {
    return std::pair(phase.walk.parting->kind == Sort::goes_on, phase.walk.parting->checkpoint);
  };
  for (const Followed& phase : phases) {
    const std::optional<Parting>& parting = phase.walk.parting;
    if (!parting || (parting->kind != Sort::differs && !phase.match.ends_in_step)) continue;
    if (misses_little(right, *parting, phase.match.readings)) continue;
    if (parting->kind != Sort::goes_on && parting->checkpoint < furthest) continue;
    if (first == nullptr || order(phase) < order(*first)) first = &phase;
  }
  return first;
}

std::size_t last_step_in_agreement(const std::vector<Followed>& phases, std::size_t before) {
  std::size_t last = 0;
  for (const Followed& phase : phases) {
    for (const auto& [checkpoint, step] : phase.walk.agreed) {
      if (step < before) last = std::max(last, step);
    }
  }
  return last;
}

}  // namespace

States locate(std::span<const PairedRun> examples, const PairedRun& failure, Source source,
              const SourceFacts& facts, const Stop& stop) {
  States states{.right = failure.right, .are_from_reference = source == Source::reference};
  std::vector<Followed> phases;
  for (Match& match : find_matches(examples, failure, source, stop)) {
    Walk walked = walk(failure, match.schedule, match.readings);
    phases.push_back({std::move(match), std::move(walked)});
  }
  const Followed* first = first_to_part(phases, failure.right);
  if (first == nullptr) return states;
  // A start that differs is no turn, and most likely an input that the reading does not suit.
  if (first->walk.parting->checkpoint == 0 && first->walk.parting->kind != Sort::goes_on)
    return states;
  const auto ends_right = [&](const Reading& reading) { return catches_up(failure, reading); };
  if (std::ranges::all_of(first->match.readings, ends_right)) return states;
  const std::size_t turn_start = last_step_in_agreement(phases, first->walk.parting->step);
  std::tie(states.departure, states.leads) =
      blame(examples, failure, facts, first->match, *first->walk.parting, turn_start);
  return states;
}

}  // namespace puri::departure
