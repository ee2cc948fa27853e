#include "departure/blame.hpp"

#include <algorithm>

#include "departure/fields.hpp"
#include "repair/suspicion.hpp"
#include "trace/state.hpp"

namespace puri::departure {
namespace {

// What the program holds, with the parts that differ first.
std::vector<OwnPart> own_parts(const PairedRun& run, const Match& match, std::size_t checkpoint,
                               std::size_t step) {
  std::vector<OwnPart> parts;
  for (Reading reading : match.readings) {
    const trace::Value* own = reading.value_at(run.own, step);
    const Expected right = expected_at(run.right, checkpoint, reading);
    parts.push_back({reading.part, reading.place.text, translated(reading, own, right),
                     compare(reading, own, right, true).wrong});
  }
  std::ranges::stable_partition(parts, [](const OwnPart& part) { return !part.wrong.empty(); });
  return parts;
}

// For each wrong cell, the last step that changed it, or nothing if none has.
std::vector<std::optional<std::size_t>> writers_of(const PairedRun& run, const Reading& reading,
                                                   const std::vector<doc::Cell>& cells,
                                                   std::size_t turn, std::size_t end) {
  std::vector<std::optional<std::size_t>> writers(cells.size());
  const Version* version = run.own.version_at(reading.place.variable, end);
  if (version == nullptr) return writers;
  std::vector<std::optional<doc::Mark>> marks(cells.size());
  trace::State state;
  for (std::size_t i = 0; i < version->step; ++i) {
    const trace::Step& step = run.trace.steps[i];
    state.apply(step);
    if (std::ranges::count(step.changes, version->cell, &trace::Change::cell) == 0) continue;
    const trace::Value& held = state.cells[version->cell];
    const trace::Value sorted =
        version->field ? sorted_field(held, *version->field) : trace::Value();
    const trace::Value* value =
        trace::find_part(version->field ? sorted : held, reading.place.path);
    for (std::size_t j = 0; j < cells.size() && value != nullptr; ++j) {
      auto mark = mark_at(*value, reading.layout, cells[j], turn);
      if (mark != marks[j]) writers[j] = i;
      marks[j] = std::move(mark);
    }
  }
  // A call only passes on what the line before it worked out.
  for (auto& writer : writers) {
    if (writer > 0 && run.trace.steps[*writer].sort == trace::Step::Sort::call) --*writer;
  }
  return writers;
}

class Blamer {
 public:
  Blamer(std::span<const PairedRun> examples, const PairedRun& failure, const SourceFacts& facts,
         const Match& match, const Parting& parting, std::size_t turn_start)
      : examples_(examples),
        failure_(failure),
        facts_(facts),
        match_(match),
        parting_(parting),
        turn_start_(turn_start) {}

  // The seeds are the lines from which to look for the cause.
  Departure departure(LineWeights& seeds) const {
    const std::size_t turn = failure_.right.all[parting_.checkpoint].turn;
    Departure found{.kind = parting_.kind,
                    .turn = turn + (parting_.kind == Departure::Kind::goes_on ? 1 : 0),
                    .checkpoint = parting_.checkpoint,
                    .parts = own_parts(failure_, match_, parting_.checkpoint, parting_.step),
                    .step = std::max<std::size_t>(parting_.step, 1) - 1,
                    .end_step = parting_.step};
    if (found.kind == Departure::Kind::differs) {
      blame_writer(found, seeds);
    } else {
      blame_exit(found, seeds);
    }
    return found;
  }

  // Each turn is a test, which fails if it goes wrong.
  [[nodiscard]] LineWeights suspicions() const {
    LineWeights in_right;
    LineWeights in_wrong;
    double right_turns = 0;
    double wrong_turns = 0;
    const auto count_run = [&](const PairedRun& run) {
      std::vector<Reading> readings = match_.readings;
      const Walk walked = walk(run, match_.schedule, readings);
      for (std::size_t i = 1; i < walked.agreed.size(); ++i, ++right_turns) {
        for (const auto line : lines_run(run, walked.agreed[i - 1].second, walked.agreed[i].second))
          ++in_right[line];
      }
      if (!walked.differs()) return;
      const std::size_t from = walked.agreed.empty() ? 0 : walked.agreed.back().second;
      for (const std::size_t line : lines_run(run, from, walked.parting->step)) ++in_wrong[line];
      ++wrong_turns;
    };
    count_run(failure_);
    std::ranges::for_each(examples_, count_run);
    LineWeights weights;
    for (const auto& [line, count] : in_wrong)
      weights[line] =
          repair::ochiai(count / wrong_turns, right_turns > 0 ? in_right[line] / right_turns : 1);
    return weights;
  }

 private:
  static std::set<std::size_t> lines_run(const PairedRun& run, std::size_t from, std::size_t to) {
    std::set<std::size_t> lines;
    for (std::size_t i = from; i < to; ++i) lines.insert(run.trace.steps[i].line);
    return lines;
  }

  [[nodiscard]] std::size_t line_of(std::size_t step) const {
    return failure_.trace.steps[step].line;
  }

  void blame_writer(Departure& found, LineWeights& seeds) const {
    // Of the wrong cells that were written in this turn, the earliest is nearest to the cause.
    constexpr double later_writer = 0.7;
    constexpr std::size_t most_cells = 16;
    std::map<std::size_t, std::size_t> part_by_step;
    for (std::size_t i = 0; i < found.parts.size(); ++i) {
      std::vector<doc::Cell> cells = found.parts[i].wrong;
      const doc::Board& before =
          failure_.right.all[parting_.checkpoint - 1].boards[found.parts[i].part];
      std::erase_if(cells, [&](doc::Cell cell) {
        return found.parts[i].board[cell.row][cell.column] == before[cell.row][cell.column];
      });
      cells.resize(std::min(cells.size(), most_cells));
      if (cells.empty()) continue;
      for (const auto& writer :
           writers_of(failure_, reading_of(found.parts[i]), cells, found.turn, parting_.step)) {
        if (writer && is_in_turn(*writer)) part_by_step.emplace(*writer, i);
      }
    }
    if (part_by_step.empty()) return blame_omission(found, seeds);
    for (const auto& [step, part] : part_by_step) seeds[line_of(step)] = later_writer;
    found.step = part_by_step.begin()->first;
    found.line = line_of(found.step);
    seeds[found.line] = 1;
    std::swap(found.parts.front(), found.parts[part_by_step.begin()->second]);
  }

  // In a table that settles, the line that first filled it has not worked out the cell.
  [[nodiscard]] bool is_in_turn(std::size_t step) const {
    if (match_.schedule.rhythm != Schedule::Rhythm::at_end) return step >= turn_start_;
    return std::ranges::count(failure_.trace.steps[step].changes, trace::Change::Op::create,
                              &trace::Change::op) == 0;
  }

  // The line that should have changed the cell is most likely one that does so in other turns.
  void blame_omission(Departure& found, LineWeights& seeds) const {
    constexpr double was_skipped = 1;
    constexpr double was_run = 0.8;
    constexpr double is_elsewhere = 0.4;
    found.was_left_unchanged = true;
    found.line = line_of(found.step);
    const std::string& variable = reading_of(found.parts.front()).place.variable;
    const std::set<std::size_t> in_turn = lines_run(failure_, turn_start_, parting_.step);
    const bool is_board =
        failure_.right.parts[found.parts.front().part].shape != doc::StatePart::Shape::value;
    const auto was_reached = [&](const auto& guard) { return in_turn.contains(guard.first); };
    for (const std::size_t line : lines_within_turns()) {
      const auto facts = facts_.find(line);
      if (facts == facts_.end() || !facts->second.written.contains(variable)) continue;
      const bool was_near = std::ranges::any_of(facts->second.guards, was_reached);
      seeds[line] = in_turn.contains(line) ? was_run : was_near ? was_skipped : is_elsewhere;
      if (is_board && !facts->second.written.at(variable)) seeds[line] = is_elsewhere;
    }
    if (seeds.empty()) seeds[found.line] = was_run;
    for (const auto& [line, weight] : seeds) {
      if (!seeds.contains(found.line) || weight >= seeds[found.line]) found.line = line;
    }
    // The trace opens where the run came nearest to that line.
    const auto facts = facts_.find(found.line);
    for (std::size_t step = turn_start_; step < parting_.step && facts != facts_.end(); ++step) {
      if (line_of(step) == found.line || facts->second.guards.contains(line_of(step)))
        found.step = step;
    }
  }

  // Those that any run has after its first moment, which leaves out the reading of the input.
  [[nodiscard]] std::set<std::size_t> lines_within_turns() const {
    std::set<std::size_t> lines;
    for (const PairedRun& run : examples_) {
      const Moments* moments = run.own.moments_at(match_.schedule.anchor);
      if (moments == nullptr) continue;
      const bool has_turns = match_.schedule.rhythm != Schedule::Rhythm::at_end;
      lines.merge(lines_run(run, has_turns ? moments->steps.front() : 0, run.trace.steps.size()));
    }
    return lines;
  }

  // The last test that a run made before its turns were over.
  [[nodiscard]] std::optional<std::size_t> exit_step(const PairedRun& run) const {
    const Moments* moments = run.own.moments_at(match_.schedule.anchor);
    if (moments == nullptr || moments->is_cut) return std::nullopt;
    const std::vector<trace::Step>& steps = run.trace.steps;
    std::size_t end = moments->steps.back();
    if (match_.schedule.anchor.at == Anchor::At::turns) {
      if (end < steps.size() && steps[end].line == match_.schedule.anchor.line) return end;
    } else {
      for (const std::size_t from = end;
           end < steps.size() && steps[end].printed == steps[from].printed;)
        ++end;
    }
    while (end-- > 0) {
      const auto facts = facts_.find(steps[end].line);
      if (facts != facts_.end() && facts->second.is_branch) return end;
    }
    return std::nullopt;
  }

  void blame_exit(Departure& found, LineWeights& seeds) const {
    constexpr double other_exit = 0.85;
    std::set<std::size_t> exits;
    for (const PairedRun& run : examples_) {
      if (const auto step = exit_step(run)) exits.insert(run.trace.steps[*step].line);
    }
    const auto own_exit = found.kind == Departure::Kind::stops ? exit_step(failure_) : std::nullopt;
    if (own_exit) {
      found.step = *own_exit;
      found.end_step = *own_exit + 1;
    } else {
      for (const std::size_t line : exits) seeds[line] = other_exit;
      // A program that goes on has just let one of its exits pass.
      for (std::size_t step = parting_.step; step-- > turn_start_;) {
        if (exits.contains(line_of(step))) found.step = step;
      }
    }
    found.line = line_of(found.step);
    seeds[found.line] = 1;
  }

  [[nodiscard]] const Reading& reading_of(const OwnPart& part) const {
    return *std::ranges::find(match_.readings, part.part, &Reading::part);
  }

  std::span<const PairedRun> examples_;
  const PairedRun& failure_;
  const SourceFacts& facts_;
  const Match& match_;
  const Parting& parting_;
  std::size_t turn_start_;
};

// A line must have to do with the wrong value, and counts for more if the wrong turns single it
// out.
LineWeights leads_of(const LineWeights& slice, const LineWeights& suspicions) {
  constexpr double neutral = repair::neutral_suspicion;
  constexpr double outside_slice = 0.15;
  LineWeights leads;
  for (const auto& [line, suspicion] : suspicions)
    leads[line] = outside_slice * suspicion * suspicion;
  for (const auto& [line, weight] : slice) {
    const double suspicion =
        suspicions.contains(line) ? std::max(suspicions.at(line), neutral / 2) : neutral;
    leads[line] = std::max(weight, outside_slice) * suspicion * suspicion;
  }
  double most = 0;
  for (const auto& [line, lead] : leads) most = std::max(most, lead);
  for (auto& [line, lead] : leads) lead /= most;
  return leads;
}

}  // namespace

std::pair<Departure, LineWeights> blame(std::span<const PairedRun> examples,
                                        const PairedRun& failure, const SourceFacts& facts,
                                        const Match& match, const Parting& parting,
                                        std::size_t turn_start) {
  const Blamer blamer(examples, failure, facts, match, parting, turn_start);
  SliceRequest request{.last_right_step = turn_start};
  Departure found = blamer.departure(request.seeds);
  request.end_step = failure.right.settles ? found.step + 1 : found.end_step;
  for (const Reading& reading : match.readings) {
    if (reading.place.path.empty()) request.right_before.insert(reading.place.variable);
  }
  LineWeights leads = leads_of(slice_of(failure.trace, facts, request),
                               failure.right.settles ? LineWeights() : blamer.suspicions());
  return {std::move(found), std::move(leads)};
}

}  // namespace puri::departure
