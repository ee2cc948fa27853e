#include "departure/matching.hpp"

#include <algorithm>
#include <set>

namespace puri::departure {
namespace {

using Rhythm = Schedule::Rhythm;
using Shape = doc::StatePart::Shape;

// Fewer of either would let a variable match by chance, and more would miss a program that goes
// wrong within its first turns.
constexpr std::size_t least_changes_of_board = 4;
constexpr std::size_t least_changes_of_value = 6;
constexpr std::size_t least_runs = 3;
// A reading that has followed no change on so many examples is given up.
constexpr std::size_t hopeless_runs = 6;
// Between turns the state is whole, while within one it may agree only by having little to do.
constexpr double bonus_between_turns = 1.5;
// A board is what a learner can check by eye, and far less likely to match by chance.
constexpr double weight_of_board = 3;

// How a reading has done on the examples.
struct Record {
  std::size_t changes = 0;
  std::size_t runs_with_changes = 0;
  /// Among those that the program passes.
  std::size_t whole = 0;
  std::size_t broken = 0;
};

struct Guess {
  Reading reading;
  Record record;
};

struct Scored {
  Match match;
  double score = 0;
};

class Matcher {
 public:
  Matcher(std::span<const PairedRun> examples, const PairedRun& failure, Source source,
          const Stop& stop)
      : examples_(examples), failure_(failure), source_(source), stop_(stop) {}

  std::optional<Match> match_of(std::size_t phase) const {
    Scored best;
    const auto try_all = [&](const std::vector<Schedule>& schedules) {
      for (const Schedule& schedule : schedules) {
        throw_if(stop_);
        if (Scored scored = match_on(schedule); scored.score > best.score) best = std::move(scored);
      }
    };
    if (failure_.right.settles) {
      try_all({{phase, {}, Rhythm::at_end}});
    } else {
      try_all(lockstep_schedules(phase));
      const auto is_board = [&](const Reading& reading) { return !is_value(reading.part); };
      if (std::ranges::none_of(best.match.readings, is_board)) try_all(loose_schedules(phase));
    }
    if (best.score == 0) return std::nullopt;
    best.match.ends_in_step = ends_in_step(best.match);
    return best.match;
  }

  // A turn's last phase may be wrong on every example, and so show no evidence of its own. But the
  // variable that had the phase before has this one when the loop around that comes round.
  std::optional<Match> match_between_turns(std::size_t phase, const Match& earlier) const {
    for (const Schedule& schedule : lockstep_schedules(phase)) {
      if (schedule.anchor.at != Anchor::At::turns || schedule.first_turn != 0 || schedule.spare != 0)
        continue;
      Match match{schedule, earlier.readings};
      const auto starts_right = [&](const PairedRun& run) {
        const Walk own = walk(run, schedule, match.readings);
        const Walk before = walk(run, earlier.schedule, match.readings);
        const auto moments = run.own.anchors.find(schedule.anchor);
        if (own.agreed.empty()) return false;
        const std::vector<std::size_t>& steps = moments->second.steps;
        return before.agreed.empty() || steps.size() < 2 ||
               (steps[0] < before.agreed[0].second && before.agreed[0].second < steps[1]);
      };
      if (std::ranges::all_of(examples_, starts_right)) return match;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool is_value(std::size_t part) const {
    return failure_.right.parts[part].shape == Shape::value;
  }

  // By how many the anchor's moments outnumber the checkpoints, if that is the same on most runs.
  [[nodiscard]] std::optional<std::ptrdiff_t> surplus_at(const Anchor& anchor,
                                                         std::size_t phase) const {
    std::map<std::ptrdiff_t, std::size_t> votes;
    std::size_t voters = 0;
    for (const PairedRun& run : examples_) {
      const auto moments = run.own.anchors.find(anchor);
      if (moments == run.own.anchors.end() || moments->second.is_cut || run.right.is_cut) continue;
      if (!run.passes && voters >= least_runs) break;
      ++votes[std::ssize(moments->second.steps) - std::ssize(checkpoints_of(run.right, phase))];
      ++voters;
    }
    for (const auto& [surplus, count] : votes) {
      if (3 * count >= 2 * voters) return surplus;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Schedule> lockstep_schedules(std::size_t phase) const {
    std::vector<Schedule> schedules;
    for (const auto& [anchor, moments] : failure_.own.anchors) {
      const auto surplus = anchor.at == Anchor::At::end ? std::nullopt : surplus_at(anchor, phase);
      if (!surplus) continue;
      for (const std::size_t first_turn : {0, 1}) {
        const auto spare = static_cast<int>(*surplus + static_cast<std::ptrdiff_t>(first_turn));
        if (spare >= -1 && spare <= 1)
          schedules.push_back({phase, anchor, Rhythm::lockstep, first_turn, spare});
      }
    }
    return schedules;
  }

  [[nodiscard]] std::vector<Schedule> loose_schedules(std::size_t phase) const {
    std::vector<Schedule> schedules;
    for (const auto& [anchor, moments] : failure_.own.anchors) {
      if (anchor.at != Anchor::At::end && source_ == Source::lesson)
        schedules.push_back({phase, anchor, Rhythm::by_change});
    }
    return schedules;
  }

  [[nodiscard]] Record record_of(Reading& reading, const Schedule& schedule) const {
    // One settled cell may well be the 0 or the 1 that a table is filled with.
    const std::size_t telling = schedule.rhythm == Rhythm::at_end ? 2 : 1;
    Record record;
    std::size_t differing = 0;
    for (const PairedRun& run : examples_) {
      const Walk walked = walk(run, schedule, {&reading, 1});
      record.changes += walked.changes;
      record.runs_with_changes += walked.changes > 0 ? 1 : 0;
      if (run.passes && walked.differs()) ++record.broken;
      if (run.passes && !walked.differs() && walked.changes >= telling) ++record.whole;
      if (walked.differs() && ++differing >= hopeless_runs && record.changes == 0) break;
    }
    return record;
  }

  [[nodiscard]] bool is_trusted(const Guess& guess, const Schedule& schedule) const {
    const auto& [changes, runs_with_changes, whole, broken] = guess.record;
    const bool is_board = !is_value(guess.reading.part);
    if (changes < (is_board ? least_changes_of_board : least_changes_of_value) ||
        runs_with_changes < least_runs)
      return false;
    if (source_ == Source::reference) return whole >= least_runs && 4 * broken <= whole;
    // A misread rule often spoils the board without spoiling the answer. Anything less than a
    // board in lockstep that does so more often than not is more likely to mean something else.
    return (is_board && schedule.rhythm == Rhythm::lockstep) ||
           (whole >= least_runs && broken <= whole);
  }

  [[nodiscard]] Guess guess_of(const Reading& reading, const Schedule& schedule) const {
    Guess strict{reading};
    strict.record = record_of(strict.reading, schedule);
    if (schedule.rhythm != Rhythm::at_end || strict.record.broken == 0) return strict;
    Guess lenient{reading};
    lenient.reading.may_lack_cells = true;
    lenient.record = record_of(lenient.reading, schedule);
    return lenient.record.whole > strict.record.whole ? lenient : strict;
  }

  [[nodiscard]] std::optional<Guess> best_guess(std::size_t part, const Schedule& schedule,
                                                const std::vector<Place>& places) const {
    const std::vector<Layout> layouts =
        layouts_for(failure_.right.parts[part].shape, failure_.right.all.back().boards[part]);
    std::optional<Guess> best;
    for (const Layout& layout : layouts) {
      if (source_ == Source::reference && layout.shift != 0) continue;
      for (const Place& place : places) {
        Guess guess = guess_of({part, place, layout}, schedule);
        if (is_trusted(guess, schedule) && (!best || guess.record.changes > best->record.changes))
          best = std::move(guess);
      }
    }
    return best;
  }

  [[nodiscard]] Scored match_on(const Schedule& schedule) const {
    const auto moments = failure_.own.anchors.find(schedule.anchor);
    if (moments == failure_.own.anchors.end() || moments->second.steps.empty()) return {};
    std::vector<Place> of_values;
    std::vector<Place> of_boards;
    for (const auto& [name, versions] : failure_.own.variables) {
      const Version* last = failure_.own.version_at(name, moments->second.steps.back());
      if (last == nullptr) continue;
      for (Place& place : places_in(name, last->value)) {
        const bool has_items = trace::find_part(last->value, place.path)->has_items();
        (has_items ? of_boards : of_values).push_back(std::move(place));
      }
    }
    Scored scored{{schedule}};
    for (std::size_t part = 0; part < failure_.right.parts.size(); ++part) {
      auto guess = best_guess(part, schedule, is_value(part) ? of_values : of_boards);
      if (!guess) continue;
      std::erase(of_values, guess->reading.place);
      scored.score += static_cast<double>(guess->record.changes) * (is_value(part) ? 1 : weight_of_board);
      scored.match.readings.push_back(std::move(guess->reading));
    }
    if (schedule.anchor.at == Anchor::At::turns) scored.score *= bonus_between_turns;
    return scored;
  }

  [[nodiscard]] bool ends_in_step(Match& match) const {
    std::set<std::size_t> lengths;
    for (const PairedRun& run : examples_) {
      if (!run.passes) break;
      const Walk walked = walk(run, match.schedule, match.readings);
      if (walked.differs() || walked.agreed.empty()) continue;
      if (walked.parting) return false;
      if (run.trace.complete) lengths.insert(walked.agreed.size());
    }
    return lengths.size() >= 2;
  }

  std::span<const PairedRun> examples_;
  const PairedRun& failure_;
  Source source_;
  const Stop& stop_;
};

}  // namespace

std::vector<Match> find_matches(std::span<const PairedRun> examples, const PairedRun& failure,
                                Source source, const Stop& stop) {
  std::set<std::size_t> phases{0};
  for (const doc::Checkpoint& checkpoint : failure.right.all) phases.insert(checkpoint.phase);
  const Matcher matcher(examples, failure, source, stop);
  std::vector<Match> matches;
  for (const std::size_t phase : phases) {
    auto match = matcher.match_of(phase);
    if (!match && !matches.empty() && phase == *phases.rbegin())
      match = matcher.match_between_turns(phase, matches.back());
    if (match) matches.push_back(std::move(*match));
  }
  return matches;
}

}  // namespace puri::departure
