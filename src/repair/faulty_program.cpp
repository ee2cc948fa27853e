#include "repair/faulty_program.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "repair/schemata.hpp"
#include "repair/suspicion.hpp"
#include "repair/synthesis/synthesis.hpp"
#include "system/parallel.hpp"

namespace puri::repair {
namespace {

// How much of an edit's cost a suspicious line takes off. More would trust coverage over
// experience.
constexpr double suspicion_weight = 3;

// The same for a line that the first wrong state comes from.
constexpr double departure_weight = 1.2;

// The statement or the function on whose running the node's effect depends.
const syntax::Node& runner_of(const syntax::Node& node) {
  const syntax::Node& statement = node.statement();
  if (statement.within(syntax::Role::block)) return statement;
  return node.is(syntax::Role::function) ? node : node.within(syntax::Role::function);
}

bool was_run(const syntax::Node& node, const Lines& lines) {
  const syntax::Node& runner = runner_of(node);
  if (!runner || lines.empty()) return true;
  const auto next = lines.lower_bound(runner.line);
  return next != lines.end() && *next <= runner.line + std::ranges::count(runner.text, '\n');
}

}  // namespace

double suspicion_of(const Suite& suite, std::size_t line) {
  struct Count {
    double traced = 0;
    double through = 0;
  };
  Count failing;
  Count passing;
  for (const Sample& sample : suite) {
    Count& count = sample.fails ? failing : passing;
    count.traced += sample.lines.empty() ? 0 : 1;
    count.through += sample.lines.contains(line) ? 1 : 0;
  }
  // No failing sample was quick enough to give its lines, or this line has no statement of its own.
  if (failing.traced == 0 || failing.through + passing.through == 0) return neutral_suspicion;
  return ochiai(failing.through / failing.traced,
                passing.traced == 0 ? 1 : passing.through / passing.traced);
}

FaultyProgram::FaultyProgram(const Task& task, std::string text, const std::deque<Case>& cases,
                             const edits::Clues& known, const Stop& stop)
    : task_(task),
      tree_(std::move(text), *task.source.language.support->reading.grammar),
      make_runner_(plain_runner) {
  const auto own = task.language().mutant_runner;
  for (const auto make_runner : {own, plain_runner}) {
    if (make_runner == own && (!task.tester.files.empty() || task.source.has_companion)) continue;
    make_runner_ = make_runner;
    unedited_ = make_runner(task, tree_, {}, stop);
    if (unedited_) suite_ = suite_of(task, *unedited_, cases, stop);
    // A program that ends in a way of its own never ends well in a driver.
    const auto ended_well = [](const Sample& sample) { return sample.behaviour.ended_well; };
    if (std::ranges::any_of(suite_, ended_well)) break;
    if (!suite_.empty() && task.tester.run(*suite_[0].test).verdict != Verdict::WA) break;
  }
  if (suite_.empty()) return;
  clues_ = clues_from(suite_);
  clues_.returns_answer = task.source.own_bytes.has_value();
  clues_.overflows = known.overflows;
  clues_.leaves_bounds = known.leaves_bounds;
  clues_.ends_badly = known.ends_badly;
  line_up(stop);
}

void FaultyProgram::line_up(const Stop& stop) {
  edits_ = edits_of(tree_, *task_.language().idioms, clues_, [&](const syntax::Node& node) {
    throw_if(stop);
    return was_run(node, suite_[0].lines);
  });
  std::map<std::size_t, double> suspicions;
  for (Edit& edit : edits_) {
    const std::size_t line = runner_of(*edit.at).line;
    if (!suspicions.contains(line)) suspicions[line] = suspicion_of(suite_, line);
    edit.cost += suspicion_weight * (neutral_suspicion - suspicions[line]);
    if (const auto lead = task_.leads.find(line); lead != task_.leads.end())
      edit.cost -= departure_weight * lead->second;
  }
  std::ranges::stable_sort(edits_, {}, &Edit::cost);
  for (const Edit& edit : edits_) queue_for(edit).push_back(&edit);
}

FaultyProgram::Queue& FaultyProgram::queue_for(const Edit& edit) {
  const Schemata* schemata = task_.language().schemata;
  const bool can_share = make_runner_ != plain_runner &&
                         (schemata == nullptr || slot_of(tree_, edit, *schemata) != nullptr);
  return can_share ? shared_ : alone_;
}

void FaultyProgram::synthesise(const Stop& stop) {
  if (suite_.empty()) return;
  synthesised_ = synthesised_edits(task_, tree_, suite_, clues_, stop);
  for (std::size_t i = synthesised_.size(); i-- > 0;)
    queue_for(synthesised_[i]).push_front(&synthesised_[i]);
}

std::vector<std::vector<const Edit*>> FaultyProgram::take_batches(std::size_t count) {
  // A compiler may refuse a function of more than 64 KB.
  constexpr std::size_t most_batch_bytes = 60'000;
  constexpr std::int64_t most_wave_us = 2'000'000;
  // A batch costs a build or a driver's start, which fewer edits would not repay.
  constexpr std::size_t least_in_batch = 50;
  constexpr std::size_t quick_builds_per_wave = 12;
  const Schemata* schemata = task_.language().schemata;
  const std::size_t jobs = task_.tester.context.jobs;
  count = std::min<std::size_t>(
      {count, shared_.size(), jobs * (1 + most_wave_us / planned_us(suite_[0]))});
  std::vector<std::vector<const Edit*>> batches(std::min(jobs, 1 + count / least_in_batch));
  std::vector<std::size_t> bytes(batches.size());
  for (std::size_t i = 0; i < count && bytes[i % bytes.size()] < most_batch_bytes; ++i) {
    if (schemata != nullptr)
      bytes[i % bytes.size()] += 20 + slot_of(tree_, *shared_.front(), *schemata)->text.size();
    batches[i % bytes.size()].push_back(shared_.front());
    shared_.pop_front();
  }
  std::erase_if(batches, [](const auto& batch) { return batch.empty(); });
  // Where builds are slow, an edit must be likelier to earn one of its own.
  const bool builds_quickly = !task_.language().builds_slowly;
  const double dearest =
      shared_.empty() ? HUGE_VAL : shared_.front()->cost - (builds_quickly ? 0 : 1);
  for (std::size_t left = jobs * (builds_quickly ? quick_builds_per_wave : 1);
       left > 0 && !alone_.empty() && alone_.front()->cost <= dearest; --left) {
    batches.push_back({alone_.front()});
    alone_.pop_front();
  }
  return batches;
}

std::vector<Candidate> FaultyProgram::try_batch(Batch batch, int splits_left,
                                                const Stop& stop) const {
  if (auto runner = make_runner_(task_, tree_, batch, stop))
    return screen(task_, suite_, std::move(*runner), batch, stop);
  if (batch.size() < 2 || splits_left == 0) return {};
  // The compiler blamed no edit in particular.
  std::vector<Candidate> found = try_batch(batch.first(batch.size() / 2), splits_left - 1, stop);
  std::ranges::move(try_batch(batch.subspan(batch.size() / 2), splits_left - 1, stop),
                    std::back_inserter(found));
  return found;
}

void FaultyProgram::try_next(std::size_t count, const std::function<void(std::size_t)>& on_tried,
                             const Stop& stop) {
  const auto batches = take_batches(count);
  std::mutex mutex;
  for_each_parallel(batches.size(), task_.tester.context.jobs, stop,
                    [&](std::size_t i, const Stop& unwanted) {
                      std::vector<Candidate> found = try_batch(batches[i], 2, unwanted);
                      const std::lock_guard lock(mutex);
                      std::ranges::move(found, std::back_inserter(candidates));
                      on_tried(batches[i].size());
                    });
  // The same order, whichever batch ended first.
  std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
    return std::tie(candidate.edit->cost, candidate.edit->splices);
  });
}

void FaultyProgram::learn(const Case& test, const Stop& stop) {
  // Early, since it is known to tell right from nearly right.
  constexpr std::size_t place = 6;
  const auto added =
      suite_.insert(suite_.begin() + static_cast<std::ptrdiff_t>(std::min(place, suite_.size())),
                    sample_of(task_, *unedited_, test, stop));
  std::vector<Candidate*> perfect;
  for (Candidate& candidate : candidates) {
    if (candidate.is_perfect()) perfect.push_back(&candidate);
  }
  try_on(task_, {&*added, 1}, perfect, stop);
}

}  // namespace puri::repair
