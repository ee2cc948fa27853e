#include "departure/matching.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace puri::departure {
namespace {

using Rhythm = Schedule::Rhythm;
using Shape = doc::StatePart::Shape;

// Between turns the state is whole, while within one it may agree only by having little to do.
constexpr double bonus_between_turns = 1.5;
// What a function is given is often a copy of the state, or only a cell that it looks at.
constexpr double share_for_each_call = 0.8;
// A board is what a learner can check by eye, and far less likely to match by chance.
constexpr double weight_of_board = 3;

struct Guess {
  Reading reading;
  Record record;
};

struct Scored {
  Match match;
  double score = 0;
  /// It has a board between the turns of the program's main loop. Within a turn, the board may
  /// agree more often, but only because the faulty line has yet to run.
  bool is_whole_turn = false;

  [[nodiscard]] bool beats(const Scored& other) const {
    return std::tie(is_whole_turn, score) > std::tie(other.is_whole_turn, other.score);
  }
};

class Matcher {
 public:
  Matcher(std::span<const PairedRun> examples, const PairedRun& failure, Source source,
          const Stop& stop)
      : examples_(examples),
        failure_(failure),
        source_(source),
        stop_(stop),
        last_phase_(std::ranges::max(failure.right.all, {}, &doc::Checkpoint::phase).phase) {}

  std::optional<Match> match_of(std::size_t phase) const {
    Scored best;
    const auto try_all = [&](const std::vector<Schedule>& schedules) {
      for (const Schedule& schedule : schedules) {
        throw_if(stop_);
        if (Scored scored = match_on(schedule); scored.beats(best)) best = std::move(scored);
      }
    };
    if (failure_.right.settles) {
      try_all({{phase, {}, Rhythm::at_end}});
    } else {
      try_all(lockstep_schedules(phase));
      if (!best.match.schedule.is_regular || !has_board(best.match))
        try_all(loose_schedules(phase));
    }
    if (best.score == 0) return std::nullopt;
    best.match.ends_in_step = ends_in_step(best.match);
    return best.match;
  }

 private:
  [[nodiscard]] bool is_value(std::size_t part) const {
    return failure_.right.parts[part].shape == Shape::value;
  }

  [[nodiscard]] bool has_board(const Match& match) const {
    return std::ranges::any_of(match.readings,
                               [&](const Reading& reading) { return !is_value(reading.part); });
  }

  // For each number by which the anchor's moments outnumber the checkpoints, the share of the runs
  // that have it.
  [[nodiscard]] std::map<std::ptrdiff_t, double> surpluses_at(const Anchor& anchor,
                                                              std::size_t phase) const {
    std::map<std::ptrdiff_t, double> shares;
    std::size_t runs = 0;
    for (const PairedRun& run : examples_) {
      const Moments* moments = run.own.moments_at(anchor);
      if (moments == nullptr || moments->is_cut || run.right.is_cut) continue;
      if (!run.passes && runs >= least_runs) break;
      ++shares[std::ssize(moments->steps) - std::ssize(checkpoints_of(run.right, phase))];
      ++runs;
    }
    for (auto& [surplus, share] : shares) share /= static_cast<double>(runs);
    return shares;
  }

  [[nodiscard]] std::vector<Schedule> lockstep_schedules(std::size_t phase) const {
    // A fault may change the number of turns on most runs, even on those that pass.
    constexpr double least_share = 0.12;
    constexpr double regular_share = 0.65;
    std::vector<Schedule> schedules;
    for (const auto& [anchor, moments] : failure_.own.anchors) {
      if (anchor.at == Anchor::At::end) continue;
      std::map<std::ptrdiff_t, double> shares = surpluses_at(anchor, phase);
      for (const int spare : {0, 1, -1}) {
        for (const int first_turn : {0, 1}) {
          const double share = shares[spare - first_turn];
          if (share >= least_share)
            schedules.push_back({phase, anchor, Rhythm::lockstep,
                                 static_cast<std::size_t>(first_turn), spare,
                                 share >= regular_share});
        }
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

  [[nodiscard]] bool trusts(const Guess& guess, const Schedule& schedule) const {
    return is_trusted(guess.record, failure_.right.parts[guess.reading.part].shape, schedule,
                      source_);
  }

  [[nodiscard]] Guess guess_of(const Reading& reading, const Schedule& schedule) const {
    Guess strict{reading};
    strict.record = record_of(strict.reading, schedule, examples_, failure_);
    if (schedule.rhythm != Rhythm::at_end || trusts(strict, schedule)) return strict;
    Guess lenient{reading};
    lenient.reading.may_lack_cells = true;
    lenient.record = record_of(lenient.reading, schedule, examples_, failure_);
    return lenient.record.whole > strict.record.whole ? lenient : strict;
  }

  [[nodiscard]] std::optional<Guess> best_guess(std::size_t part, const Schedule& schedule,
                                                const std::vector<Place>& places) const {
    const std::vector<Layout> layouts =
        layouts_for(failure_.right.parts[part].shape, failure_.right.all.back().boards[part]);
    std::optional<Guess> best;
    for (const Layout& layout : layouts) {
      if (source_ == Source::reference && layout.shift != 0) continue;
      if (layout.form == Layout::Form::row_for_turn && schedule.rhythm != Rhythm::lockstep)
        continue;
      for (const Place& place : places) {
        Guess guess = guess_of({part, place, layout}, schedule);
        if (guess.record.shows_other_order()) return std::nullopt;
        if (!best || guess.record.changes > best->record.changes) best = std::move(guess);
      }
    }
    // If the best is in doubt, the next is only a shifted or a mirrored view of it.
    return best && trusts(*best, schedule) ? best : std::nullopt;
  }

  // Whether it is the board that the input gives on every example, and the turns then change it.
  [[nodiscard]] bool is_known_by_start(Reading& reading, const Schedule& schedule) const {
    std::set<doc::Board> starts;
    bool changes = false;
    for (const PairedRun& run : examples_) {
      const Moments* moments = run.own.moments_at(schedule.anchor);
      if (moments == nullptr) continue;
      const trace::Value* first = reading.value_at(run.own, moments->steps.front());
      if (!compare(reading, first, expected_at(run.right, 0, reading)).wrong.empty()) return false;
      // An empty table of any size proves nothing.
      const doc::Board& start = run.right.all[0].boards[reading.part];
      std::set<doc::Mark> marks;
      for (const auto& row : start) marks.insert(row.begin(), row.end());
      marks.erase(doc::scenery);
      if (marks.size() > 1) starts.insert(start);
      changes = changes || changes_in(run, schedule, reading);
    }
    return changes && starts.size() >= 2 * least_runs;
  }

  // A board whose very first change is wrong follows none. Where the schedule is beyond doubt,
  // its start is enough to know it by.
  void add_boards_known_by_start(const std::vector<Place>& places, Scored& scored) const {
    const Schedule& schedule = scored.match.schedule;
    std::vector<Reading>& readings = scored.match.readings;
    const auto find_for = [&](std::size_t part) -> std::optional<Reading> {
      const doc::Board& start = failure_.right.all[0].boards[part];
      if (schedule.first_turn != 0 || is_value(part) || !has_numbers(start)) return std::nullopt;
      for (const Layout& layout : layouts_for(failure_.right.parts[part].shape, start)) {
        for (const Place& place : places) {
          if (Reading reading{part, place, layout}; is_known_by_start(reading, schedule))
            return reading;
        }
      }
      return std::nullopt;
    };
    for (std::size_t part = 0; part < failure_.right.parts.size(); ++part) {
      if (std::ranges::count(readings, part, &Reading::part) > 0) continue;
      if (auto reading = find_for(part)) {
        readings.push_back(std::move(*reading));
        scored.score += weight_of_board * static_cast<double>(least_changes_of_board);
      }
    }
  }

  [[nodiscard]] Scored match_on(const Schedule& schedule) const {
    const Moments* moments = failure_.own.moments_at(schedule.anchor);
    if (moments == nullptr) return {};
    std::vector<Place> of_values;
    std::vector<Place> of_boards;
    for (const std::string& name : moments->names) {
      const Version* last = failure_.own.version_at(name, moments->steps.back());
      if (last == nullptr) continue;
      for (Place& place : places_in(name, last->value)) {
        const bool has_items = trace::find_part(last->value, place.path)->has_items();
        if (!has_items) {
          of_values.push_back(std::move(place));
        } else if (!place.text.ends_with(']')) {
          of_boards.push_back(std::move(place));
        }
      }
    }
    Scored scored{{schedule}};
    for (std::size_t part = 0; part < failure_.right.parts.size(); ++part) {
      auto guess = best_guess(part, schedule, is_value(part) ? of_values : of_boards);
      if (!guess) continue;
      std::erase(of_values, guess->reading.place);
      scored.score +=
          static_cast<double>(guess->record.changes) * (is_value(part) ? 1 : weight_of_board);
      scored.match.readings.push_back(std::move(guess->reading));
    }
    // A loop that has just the right number of turns ends each of them with the last phase.
    const bool is_main_loop =
        moments->is_outermost && schedule.spare == 0 && schedule.phase == last_phase_;
    if (source_ == Source::lesson && !failure_.right.has_any_order && schedule.is_regular &&
        (scored.score > 0 || is_main_loop))
      add_boards_known_by_start(of_boards, scored);
    if (schedule.anchor.at == Anchor::At::turns) scored.score *= bonus_between_turns;
    scored.score *= std::pow(share_for_each_call, static_cast<double>(moments->depth));
    scored.is_whole_turn = is_main_loop && schedule.is_regular && has_board(scored.match);
    return scored;
  }

  [[nodiscard]] bool ends_in_step(Match& match) const {
    // A fault that ends the turns at the wrong time need not always spoil the answer.
    constexpr std::size_t in_step_for_each_other = 4;
    std::set<std::size_t> lengths;
    std::size_t in_step = 0;
    std::size_t out_of_step = 0;
    for (const PairedRun& run : examples_) {
      if (!run.passes) break;
      const Walk walked = walk(run, match.schedule, match.readings);
      if (walked.differs() || walked.agreed.empty() || !run.trace.complete) continue;
      const bool matters =
          walked.parting && !misses_little(run.right, *walked.parting, match.readings);
      if (matters) {
        ++out_of_step;
      } else {
        ++in_step;
        lengths.insert(walked.agreed.size());
      }
    }
    return lengths.size() >= 2 &&
           in_step >= std::max(least_runs, in_step_for_each_other * out_of_step);
  }

  std::span<const PairedRun> examples_;
  const PairedRun& failure_;
  Source source_;
  const Stop& stop_;
  std::size_t last_phase_;
};

}  // namespace

std::vector<Match> find_matches(std::span<const PairedRun> examples, const PairedRun& failure,
                                Source source, const Stop& stop) {
  std::set<std::size_t> phases{0};
  for (const doc::Checkpoint& checkpoint : failure.right.all) phases.insert(checkpoint.phase);
  const Matcher matcher(examples, failure, source, stop);
  std::vector<Match> matches;
  for (const std::size_t phase : phases) {
    if (auto match = matcher.match_of(phase)) matches.push_back(std::move(*match));
  }
  return matches;
}

}  // namespace puri::departure
