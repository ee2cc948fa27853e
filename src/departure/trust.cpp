#include "departure/trust.hpp"

#include <algorithm>
#include <cmath>

namespace puri::departure {
namespace {

// The chance of at least so many hits.
double binomial_tail(std::size_t hits, std::size_t tries, double chance) {
  double tail = 0;
  double ways = 1;
  for (std::size_t misses = 0; misses + hits <= tries; ++misses) {
    tail += ways * std::pow(chance, tries - misses) * std::pow(1 - chance, misses);
    ways *= static_cast<double>(tries - misses) / static_cast<double>(misses + 1);
  }
  return tail;
}

// A variable that means something else, or takes its turns in another order, differs as often in
// a turn whether the program passes or fails. One that the fault spoils does so far more often when
// it fails. The measure is for each turn because the inputs that fail tend to be the longer ones.
bool explains_failures(const Record& record) {
  constexpr double most_chance = 0.06;
  // After so many without a break, it is surely the same state.
  constexpr std::size_t many_changes = 10;
  if (record.whole < std::max(least_runs, record.broken)) return false;
  if (record.broken == 0 && record.passing_changes >= many_changes) return true;
  const auto broken = static_cast<double>(record.broken);
  const double in_turn =
      (broken + 0.5) / (broken + static_cast<double>(record.passing_changes) + 1);
  const std::size_t failures = record.explained + record.unexplained;
  const double turns = static_cast<double>(record.failing_turns) / static_cast<double>(failures);
  return binomial_tail(record.explained, failures, 1 - std::pow(1 - in_turn, turns)) < most_chance;
}

// A misread rule often spoils the board without spoiling the answer. Anything less than a board in
// lockstep that does so more often than not is more likely to mean something else.
bool keeps_declared_state(const Record& record, bool is_board, const Schedule& schedule) {
  // A board that means something else differs within its first few changes.
  constexpr std::size_t changes_for_each_break = 12;
  if (record.whole >= least_runs && record.broken <= record.whole) return true;
  if (is_board && schedule.is_regular && 2 * record.changes >= record.broken) return true;
  return is_board && record.changes >= changes_for_each_break * std::max(record.broken, least_runs);
}

bool follows_a_fall(const PairedRun& run, const Walk& walked, const Reading& reading) {
  return std::ranges::any_of(walked.agreed, [&](const auto& agreed) {
    const Expected right = expected_at(run.right, agreed.first, reading);
    return right.board[0][0] < right.before[0][0];
  });
}

}  // namespace

Record record_of(Reading& reading, const Schedule& schedule, std::span<const PairedRun> examples,
                 const PairedRun& failure) {
  // A reading that has followed no change on so many examples is given up.
  constexpr std::size_t hopeless_runs = 6;
  const bool is_at_end = schedule.rhythm == Schedule::Rhythm::at_end;
  // One settled cell may well be the 0 or the 1 that a table is filled with.
  const std::size_t telling = is_at_end ? 2 : 1;
  Record record{.explained = 1, .failing_turns = failure.right.all.back().turn};
  std::size_t differing = 0;
  for (const PairedRun& run : examples) {
    const Walk walked = walk(run, schedule, {&reading, 1});
    record.changes += walked.changes;
    record.has_fallen = record.has_fallen || follows_a_fall(run, walked, reading);
    if (walked.changes > 0) {
      ++record.runs_with_changes;
      record.is_live = record.is_live || is_at_end || changes_in(run, schedule, reading);
    }
    if (run.passes) {
      record.passing_changes += walked.changes;
      if (walked.differs()) ++record.broken;
      if (walked.differs() && catches_up(run, reading)) ++record.caught_up;
      if (!walked.differs() && walked.changes >= telling) ++record.whole;
    } else if (walked.parting || (run.trace.complete && !run.right.is_cut)) {
      if (walked.parting) ++record.explained;
      if (!walked.parting) ++record.unexplained;
      record.failing_turns += run.right.all.back().turn;
    }
    if (walked.differs() && ++differing >= hopeless_runs && record.changes == 0) break;
  }
  return record;
}

bool is_trusted(const Record& record, doc::StatePart::Shape shape, const Schedule& schedule,
                Source source) {
  constexpr std::size_t least_changes_of_value = 6;
  const bool is_board = shape != doc::StatePart::Shape::value;
  if (!record.is_live || record.runs_with_changes < least_runs) return false;
  if (is_board ? record.changes < least_changes_of_board
               : record.changes < least_changes_of_value || !record.has_fallen)
    return false;
  return source == Source::reference ? explains_failures(record)
                                     : keeps_declared_state(record, is_board, schedule);
}

}  // namespace puri::departure
