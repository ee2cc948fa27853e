#include "judge/judge.hpp"

#include <algorithm>
#include <unordered_set>

#include "judge/confirm.hpp"
#include "judge/texts.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// Cases are run in batches, and only small passes are kept, so memory does not grow with them.
constexpr std::size_t cases_in_batch = 256;
constexpr std::size_t largest_kept = 16 << 10;
constexpr std::size_t most_kept = 300;

std::vector<Reply<Case>> first_cases(const Tester& tester, const std::vector<SavedInput>& inputs) {
  std::vector<Reply<Case>> cases;
  for (auto input = inputs.begin(); input != inputs.end(); ++input) {
    if (std::ranges::find(inputs, input->text, &SavedInput::text) != input) continue;
    Reply<std::string> answer = tester.problem.answer(input->text, tester.context);
    if (!answer.ok()) continue;
    cases.emplace_back(
        Case{input->text, std::move(answer.value), CaseKind::saved, false, input->made_from},
        answer.caveats);
  }
  return cases;
}

// What became of one case. It has no trial if the case was left out.
struct Attempt {
  std::optional<Trial> trial;
  std::size_t input_hash = 0;
  Caveats caveats;

  [[nodiscard]] bool needs_confirming() const {
    return trial && (trial->failed() || trial->run.shortcut_stalled);
  }
};

Attempt attempt(const Tester& tester, Reply<Case> test, Pace pace, const Stop& stop) {
  if (!test.ok()) return {.caveats = std::move(test.caveats)};
  const std::size_t hash = std::hash<std::string>()(test.value.input);
  Attempt made{tester.run(std::move(test.value), pace, stop), hash, std::move(test.caveats)};
  const Trial& trial = *made.trial;
  if (made.needs_confirming() || trial.bytes() <= largest_kept) return made;
  return {Trial{{.kind = trial.test.kind, .full_size = trial.test.full_size},
                {{static_cast<const Ending&>(trial.run)}}},
          hash, made.caveats};
}

// One pass over the cases, in order.
class Pass {
 public:
  Pass(const Tester& tester, const std::vector<Reply<Case>>& first, Pace pace)
      : tester_(tester), first_(first), pace_(pace) {}

  // Nothing if the shortcut turns out to change what the program does.
  std::optional<Examination> run() {
    if (!run_the_rest()) return std::nullopt;
    if (!examination_.failure) total_ += tester_.problem.made_count(tester_.context);
    if (!run_the_rest()) return std::nullopt;
    const std::size_t different = generated_ - repeated_;
    if (repeated_ >= 3 && repeated_ > different) {
      examination_.notes.push_back(
          Finding::note("generator-repeats", msg::generator_repeats(generated_, different)));
    }
    return std::move(examination_);
  }

 private:
  bool run_the_rest() {
    while (next_ < total_ && !examination_.failure) {
      std::vector<Attempt> batch = run_batch(next_);
      if (batch.back().needs_confirming() && !settle(batch.back())) return false;
      for (Attempt& one : batch) record(std::move(one), next_++);
    }
    return true;
  }

  // A few cases have a fresh process whatever the pace. It gives the true time and memory, and
  // shows a program that only the shortcut lets pass.
  [[nodiscard]] Pace pace_at(std::size_t index) const {
    return index == 0 || index == total_ / 2 || index + 1 == total_ ? Pace::fresh : pace_;
  }

  // It ends early at an attempt that needs confirming.
  [[nodiscard]] std::vector<Attempt> run_batch(std::size_t start) const {
    const RunContext& context = tester_.context;
    std::vector<Attempt> batch(std::min(cases_in_batch, total_ - start));
    const auto found = find_first(
        0, batch.size(), context.jobs, context.stop, [&](std::size_t i, const Stop& stop) {
          const std::size_t index = start + i;
          context.progress({.phase = Phase::running_cases, .done = index + 1, .total = total_});
          batch[i] = attempt(tester_,
                             index < first_.size()
                                 ? first_[index]
                                 : tester_.problem.case_at(index - first_.size(), context),
                             pace_at(index), stop);
          return batch[i].needs_confirming();
        });
    if (found) batch.resize(*found + 1);
    return batch;
  }

  // Returns false if the shortcut was at fault.
  bool settle(Attempt& one) {
    auto [cause, trial] = confirm(tester_, std::move(*one.trial));
    one.trial = std::move(trial);
    const CaseKind kind = one.trial->test.kind;
    const bool is_own = kind != CaseKind::saved && kind != CaseKind::made;
    const Response trust = (is_own ? verify_own_failure : verify_failure)(tester_, *one.trial);
    add_caveats(one.caveats, trust.caveats);
    if (!trust.ok()) one.trial.reset();
    examination_.ruling.unstable = one.trial && cause == Confirmation::Cause::unstable_program;
    return cause != Confirmation::Cause::shortcut || pace_ == Pace::fresh;
  }

  void record(Attempt one, std::size_t index) {
    add_caveats(examination_.caveats, one.caveats);
    if (!one.trial) return;
    Trial& trial = *one.trial;
    const bool is_new = inputs_.insert(one.input_hash).second;
    const bool is_repeat = counts_once(trial.test.kind) && !is_new && !trial.failed();
    if (counts_once(trial.test.kind) && trial.test.kind != CaseKind::made) {
      ++generated_;
      repeated_ += is_repeat ? 1 : 0;
    }
    examination_.ruling.full_size = examination_.ruling.full_size || trial.test.full_size;
    if (is_repeat) return;
    examination_.ruling.count(trial);
    add_findings(examination_.notes, notes_on(trial.run));
    if (trial.failed()) {
      examination_.failure = std::move(trial);
      return;
    }
    if (trial.test.full_size) examination_.passed_at_full_size.push_back(index - first_.size());
    examination_.slowest_pass_ms = std::max(examination_.slowest_pass_ms, trial.run.cpu_ms);
    if (!trial.test.input.empty() && examination_.passed.size() < most_kept)
      examination_.passed.push_back(std::move(trial));
  }

  const Tester& tester_;
  const std::vector<Reply<Case>>& first_;
  Pace pace_;
  std::size_t total_ = first_.size() + tester_.problem.case_count();
  std::size_t next_ = 0;
  Examination examination_{.caveats = tester_.problem.caveats()};
  std::unordered_set<std::size_t> inputs_;
  std::size_t generated_ = 0;
  std::size_t repeated_ = 0;
};

}  // namespace

std::size_t Ruling::cases_run() const {
  std::size_t total = 0;
  for (const auto& [kind, number] : cases) total += number;
  return total;
}

void Ruling::count(const Trial& trial) {
  ++cases[trial.test.kind];
  time_ms = std::max(time_ms, trial.run.cpu_ms);
  memory_kb = std::max(memory_kb, trial.run.memory_kb);
  if (verdict != Verdict::AC) return;
  verdict = trial.verdict;
  if (verdict == Verdict::RE) reason = trial.run.crash.name;
}

Findings notes_on(const Execution& run) {
  Findings notes;
  if (run.tried_to_fork) notes.push_back(Finding::note("tried-to-fork", msg::tried_to_fork()));
  if (run.small_stack) notes.push_back(Finding::note("small-stack", msg::small_stack()));
  return notes;
}

Examination run_cases(const Tester& tester, const std::vector<SavedInput>& first_inputs) {
  const std::vector<Reply<Case>> first = first_cases(tester, first_inputs);
  std::optional<Examination> examination = Pass(tester, first, Pace::quick).run();
  if (!examination) {
    examination = Pass(tester, first, Pace::fresh).run();
    examination->shortcut_is_sound = false;
  }
  const auto is_unanswered = [](const auto& kind) { return kind.first == CaseKind::unanswered; };
  if (!examination->failure && std::ranges::all_of(examination->ruling.cases, is_unanswered))
    throw BrokenProblem(msg::no_usable_case(tester.problem.id()), examination->caveats);
  return std::move(*examination);
}

}  // namespace puri
