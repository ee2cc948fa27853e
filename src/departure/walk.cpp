#include "departure/walk.hpp"

#include <algorithm>

namespace puri::departure {
namespace {

using Outcome = Departure::Kind;

std::size_t cells_that_differ(const doc::Board& one, const doc::Board& other) {
  std::size_t count = 0;
  for (std::size_t row = 0; row < one.size(); ++row) {
    for (std::size_t column = 0; column < one[row].size(); ++column)
      count += one[row][column] != other[row][column] ? 1 : 0;
  }
  return count;
}

bool differs_at(std::size_t earlier, std::size_t later, const History& history,
                const Reading& reading) {
  const trace::Value* then = reading.value_at(history, earlier);
  const trace::Value* now = reading.value_at(history, later);
  return then != now && (then == nullptr || now == nullptr || *then != *now);
}

class Walker {
 public:
  Walker(const PairedRun& run, const Schedule& schedule, std::span<Reading> readings,
         const Moments& moments)
      : run_(run),
        schedule_(schedule),
        readings_(readings),
        moments_(moments),
        checkpoints_(checkpoints_of(run.right, schedule.phase)) {}

  Walk in_lockstep() {
    const std::ptrdiff_t spare = moments_.is_cut ? 0 : schedule_.spare;
    const std::ptrdiff_t turns = std::ssize(moments_.steps) - spare;
    std::size_t turn = schedule_.first_turn;
    for (std::ptrdiff_t i = 0; i < std::min(turns, std::ssize(moments_.steps)); ++i, ++turn) {
      const std::size_t step = moments_.steps[i];
      if (turn >= checkpoints_.size()) return past_the_end(step);
      if (!agree(checkpoints_[turn], step)) return parted(Outcome::differs, turn, step);
    }
    if (spare < 0) ++turn;
    return at_own_end(turn);
  }

  Walk by_change() {
    std::erase_if(checkpoints_, [&](std::size_t checkpoint) {
      return checkpoint > 0 && std::ranges::all_of(readings_, [&](const Reading& reading) {
               const Expected right = expected_at(run_.right, checkpoint, reading);
               return right.board == right.before;
             });
    });
    std::size_t next = 0;
    for (const std::size_t step : moments_.steps) {
      if (next > 0 && !has_changed_since(walk_.agreed.back().second, step)) {
        walk_.agreed.back().second = step;
      } else if (next < checkpoints_.size() && agree(checkpoints_[next], step)) {
        ++next;
      } else if (next == 0 && checkpoints_.size() > 1 && agree(checkpoints_[1], step)) {
        next = 2;
      } else if (next == 0 || !agree(checkpoints_[next - 1], step, false)) {
        return next < checkpoints_.size() ? parted(Outcome::differs, next, step)
                                          : past_the_end(step);
      }
    }
    return at_own_end(next);
  }

  Walk at_end() {
    for (std::size_t turn = 0; turn < checkpoints_.size(); ++turn) {
      if (!agree(checkpoints_[turn], moments_.steps.back()))
        return parted(Outcome::differs, turn, moments_.steps.back());
    }
    return walk_;
  }

 private:
  [[nodiscard]] bool has_changed_since(std::size_t earlier, std::size_t step) const {
    return std::ranges::any_of(readings_, [&](const Reading& reading) {
      return differs_at(earlier, step, run_.own, reading);
    });
  }

  bool agree(std::size_t checkpoint, std::size_t step, bool is_new = true) {
    bool follows_change = false;
    for (Reading& reading : readings_) {
      const Agreement agreement = compare(reading, reading.value_at(run_.own, step),
                                          expected_at(run_.right, checkpoint, reading));
      if (!agreement.wrong.empty()) return false;
      follows_change = follows_change || agreement.follows_change;
    }
    walk_.agreed.emplace_back(checkpoint, step);
    if (is_new && follows_change) ++walk_.changes;
    return true;
  }

  Walk parted(Outcome kind, std::size_t turn, std::size_t step) {
    walk_.parting = {kind, checkpoints_[turn], step};
    return walk_;
  }

  Walk past_the_end(std::size_t step) {
    return run_.right.is_cut ? walk_ : parted(Outcome::goes_on, checkpoints_.size() - 1, step);
  }

  Walk at_own_end(std::size_t next) {
    if (moments_.is_cut || next >= checkpoints_.size()) return walk_;
    return parted(Outcome::stops, next, moments_.steps.back());
  }

  const PairedRun& run_;
  const Schedule& schedule_;
  std::span<Reading> readings_;
  const Moments& moments_;
  std::vector<std::size_t> checkpoints_;
  Walk walk_;
};

}  // namespace

std::vector<std::size_t> checkpoints_of(const doc::Checkpoints& right, std::size_t phase) {
  std::vector<std::size_t> checkpoints;
  for (std::size_t i = 0; i < right.all.size(); ++i) {
    if (i == 0 || right.all[i].phase == phase) checkpoints.push_back(i);
  }
  return checkpoints;
}

Expected expected_at(const doc::Checkpoints& right, std::size_t checkpoint,
                     const Reading& reading) {
  const doc::Board& board = right.all[checkpoint].boards[reading.part];
  const doc::Board& before = right.all[checkpoint == 0 ? 0 : checkpoint - 1].boards[reading.part];
  // A search may end as soon as it has the one cell that it wants of its last turn.
  const bool may_end_early =
      right.settles && checkpoint + 1 == right.all.size() && cells_that_differ(board, before) > 1;
  return {board,
          before,
          right.all[checkpoint].turn,
          right.settles,
          reading.may_lack_cells || may_end_early,
          right.is_padded};
}

bool misses_little(const doc::Checkpoints& right, const Parting& parting,
                   std::span<const Reading> readings) {
  if (parting.kind != Outcome::stops || parting.checkpoint == 0) return false;
  bool has_board = false;
  for (const Reading& reading : readings) {
    if (right.parts[reading.part].shape == doc::StatePart::Shape::value) continue;
    if (right.all[parting.checkpoint - 1].boards[reading.part] !=
        right.all.back().boards[reading.part])
      return false;
    has_board = true;
  }
  return has_board;
}

bool changes_in(const PairedRun& run, const Schedule& schedule, const Reading& reading) {
  const Moments* moments = run.own.moments_at(schedule.anchor);
  return moments != nullptr &&
         differs_at(moments->steps.front(), moments->steps.back(), run.own, reading);
}

bool catches_up(const PairedRun& run, Reading reading) {
  if (!run.right.has_any_order || run.right.is_cut) return false;
  const Expected last = expected_at(run.right, run.right.all.size() - 1, reading);
  return compare(reading, reading.value_at(run.own, run.trace.steps.size()), last).wrong.empty();
}

Walk walk(const PairedRun& run, const Schedule& schedule, std::span<Reading> readings) {
  const Moments* moments = run.own.moments_at(schedule.anchor);
  if (moments == nullptr) return {};
  Walker walker(run, schedule, readings, *moments);
  switch (schedule.rhythm) {
    case Schedule::Rhythm::lockstep:
      return walker.in_lockstep();
    case Schedule::Rhythm::by_change:
      return walker.by_change();
    case Schedule::Rhythm::at_end:
      return walker.at_end();
  }
  return {};
}

}  // namespace puri::departure
