#include "repair/proof.hpp"

#include <array>

#include "judge/confirm.hpp"
#include "judge/judge.hpp"
#include "problems/answers.hpp"
#include "program/sandbox_runner.hpp"
#include "system/parallel.hpp"

namespace puri::repair {
namespace {

using namespace std::chrono_literals;

struct Quota {
  Pace pace;
  std::size_t least;
  std::size_t most;
  /// After this, the least will do. It is well beyond what most programs need, so that their count
  /// of cases is the same on a busy machine.
  std::chrono::milliseconds patience;
};

constexpr Quota quick_quota{Pace::quick, 40, 240, 8s};
constexpr Quota fresh_quota{Pace::fresh, 20, 40, 5s};

// One proof, as far as it has come.
class Prover {
 public:
  Prover(const Tester& tester, ProofHistory& history) : tester_(tester), history_(history) {}

  Proof run(const Task& task, const SourceFile& source) {
    // Known failures first and then small cases, since they refute most edits cheaply.
    for (const Case& test : history_.failures) {
      if (tester_.run(test).failed()) return {};
    }
    const bool has_input = !history_.failures.front().input.empty();
    try_new_cases(quick_quota);
    if (proof_.failure) return proof_;
    if (has_input && !has_answered_) return {.lack = Lack::new_cases};

    Examination examination = run_cases(tester_, task.saved);
    if (examination.failure) return {.failure = std::move(examination.failure->test)};
    try_new_cases(fresh_quota);
    if (proof_.failure) return proof_;
    for (const Case& test : history_.failures) add_answer(test.answer);
    for (const Trial& trial : examination.passed) add_answer(trial.test.answer);
    if (has_input && (answers_.size() < 2 || gists_.size() < 2))
      return {.lack = Lack::different_answers};

    if (task.further) examination = task.further(tester_, source, std::move(examination));
    if (examination.failure) return {.failure = std::move(examination.failure->test)};
    proof_.holds = true;
    proof_.new_cases = passed_.size();
    proof_.cases =
        examination.ruling.cases_run() + std::ranges::count_if(passed_, [&](std::size_t input) {
          return !examination.inputs.contains(input);
        });
    proof_.full_size = examination.ruling.full_size;
    return proof_;
  }

 private:
  // What became of one seed.
  struct Draw {
    /// It gave an input with an answer, new or not.
    bool is_answered = false;
    /// For a new one.
    std::optional<Trial> trial;
  };

  [[nodiscard]] Draw draw(std::uint64_t seed, double size, Pace pace, const Stop& stop) const {
    const RunContext each{1, stop};
    const Reply<Generated> made = tester_.problem.inputs->generate(seed, size, each);
    if (!made.ok()) return {};
    const std::string& input = made.value.input;
    if (history_.seen.contains(input) || passed_.contains(std::hash<std::string>()(input)))
      return {.is_answered = true};
    Reply<std::string> answer = tester_.problem.oracle->hurried_answer(input, each);
    if (!answer.ok()) return {};
    Trial trial =
        tester_.run({input, std::move(answer.value), CaseKind::made, false, seed}, pace, stop);
    // A case that is set aside shows nothing either way.
    if (!trial.excuse.empty() ||
        (trial.failed() &&
         verify_further_failure(tester_, trial, false).level == Trust::Level::unusable))
      return {};
    return {.is_answered = true, .trial = std::move(trial)};
  }

  void try_new_cases(const Quota& quota) {
    constexpr std::array sizes{0.0, 0.0, 0.05, 0.0, 0.1, 0.0, 0.2, 0.0, 0.35};
    constexpr std::size_t seeds_at_once = 20;
    const Stop is_late = or_after(never, quota.patience);
    const std::uint64_t first = history_.next_seed;
    history_.next_seed += quota.most;
    for (std::size_t done = 0; done < quota.most && (done < quota.least || !is_late());
         done += seeds_at_once) {
      std::vector<Draw> draws(seeds_at_once);
      const auto failed =
          find_first(0, draws.size(), tester_.context.jobs, tester_.context.stop,
                     [&](std::size_t i, const Stop& stop) {
                       draws[i] = draw(first + done + i, sizes.at((done + i) % sizes.size()),
                                       quota.pace, stop);
                       return draws[i].trial && draws[i].trial->failed();
                     });
      if (failed) {
        proof_.failure = std::move(draws[*failed].trial->test);
        return;
      }
      for (const auto& [is_answered, trial] : draws) {
        has_answered_ = has_answered_ || is_answered;
        if (!trial) continue;
        passed_.insert(std::hash<std::string>()(trial->test.input));
        add_answer(trial->test.answer);
      }
    }
  }

  void add_answer(const std::string& answer) {
    if (answers_.size() > 1 && gists_.size() > 1) return;
    answers_.insert(answer);
    gists_.merge(gist_of_answer(answer));
  }

  const Tester& tester_;
  ProofHistory& history_;
  Proof proof_;
  bool has_answered_ = false;
  /// The hashes of the new inputs.
  std::set<std::size_t> passed_;
  std::set<std::string> answers_;
  std::set<std::string> gists_;
};

// Calls `use` with a tester of the edited program, if that compiles.
template <class Use>
void with_edited(const Task& task, const std::string& text, const RunContext& context, Use use) {
  const Program program =
      build(task.toolbox, edited_source(task.source, text), Variant::usual, context);
  if (program.error) return;
  const SandboxRunner runner(task.toolbox, program, task.limits());
  use(Tester{task.tester.problem, runner, context, task.tester.files}, program.source);
}

}  // namespace

bool passes(const Task& task, const std::string& text, std::span<const Case> cases,
            const RunContext& context) {
  bool passes_all = false;
  with_edited(task, text, context, [&](const Tester& tester, const SourceFile&) {
    passes_all =
        std::ranges::none_of(cases, [&](const Case& test) { return tester.run(test).failed(); });
  });
  return passes_all;
}

Proof prove(const Task& task, const std::string& text, ProofHistory& history, const Stop& stop) {
  Proof proof;
  with_edited(task, text, {task.tester.context.jobs, stop},
              [&](const Tester& tester, const SourceFile& source) {
                proof = Prover(tester, history).run(task, source);
              });
  if (proof.failure) history.add_failure(*proof.failure);
  return proof;
}

}  // namespace puri::repair
