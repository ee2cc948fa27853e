#include "mend/proof.hpp"

#include <array>
#include <mutex>

#include "judge/confirm.hpp"
#include "judge/judge.hpp"
#include "program/sandbox_runner.hpp"
#include "system/parallel.hpp"

namespace puri::mend {
namespace {

using namespace std::chrono_literals;

struct Quota {
  Pace pace;
  std::size_t least;
  std::size_t most;
  /// After this, the least will do.
  std::chrono::milliseconds patience;
};

// Where one proof's new cases come from.
struct Draw {
  std::uint64_t& next_seed;
  /// The inputs that are not new.
  std::set<std::string> seen;
};

// Returns how many inputs the problem gave, new or not.
std::size_t try_new_cases(const Tester& tester, const Quota& quota, Draw& draw, Proof& proof) {
  constexpr std::array sizes{0.0, 0.0, 0.05, 0.0, 0.1, 0.0, 0.2, 0.0, 0.35};
  const Stop is_late = or_after(never, quota.patience);
  const std::uint64_t first = draw.next_seed;
  draw.next_seed += quota.most;
  std::mutex mutex;
  std::size_t given = 0;
  find_first(0, quota.most, tester.context.jobs, tester.context.stop,
             [&](std::size_t i, const Stop& stop) {
               if (i >= quota.least && is_late()) return true;
               const RunContext each{1, stop};
               const Reply<Generated> made =
                   tester.problem.generate(first + i, sizes.at(i % sizes.size()), each);
               if (!made.ok()) return false;
               const std::string& input = made.value.input;
               if (const std::lock_guard lock(mutex); ++given, !draw.seen.insert(input).second)
                 return false;
               Reply<std::string> answer = tester.problem.hurried_answer(input, each);
               if (!answer.ok()) return false;
               Trial trial =
                   tester.run({input, std::move(answer.value), CaseKind::made, false, first + i},
                              quota.pace, stop);
               // A case on which the reference is in doubt shows nothing either way.
               if (trial.failed() && !verify_failure(tester, trial).ok()) return false;
               const std::lock_guard lock(mutex);
               if (!trial.failed()) {
                 ++proof.new_cases;
               } else if (!proof.failure || is_simpler(input, proof.failure->input)) {
                 proof.failure = std::move(trial.test);
               }
               return proof.failure.has_value();
             });
  return given;
}

Proof try_everything(const Tester& tester, ProofHistory& history) {
  // Known failures first and then small cases, since they end most false hopes cheaply.
  for (const Case& test : history.failures) {
    if (tester.run(test).failed()) return {};
  }
  Proof proof;
  Draw draw{history.next_seed, history.seen};
  proof.lacks_new_cases = try_new_cases(tester, {Pace::quick, 40, 400, 800ms}, draw, proof) == 0 &&
                          !history.failures.front().input.empty();
  if (proof.failure || proof.lacks_new_cases) return proof;
  Examination examination = run_cases(tester);
  if (examination.failure) return {.failure = std::move(examination.failure->test)};
  try_new_cases(tester, {Pace::fresh, 20, 200, 500ms}, draw, proof);
  proof.holds = !proof.failure;
  proof.cases = examination.ruling.cases_run() + proof.new_cases;
  proof.full_size = examination.ruling.full_size;
  return proof;
}

}  // namespace

Proof prove(const Task& task, const std::string& text, ProofHistory& history, const Stop& stop) {
  const RunContext quiet{task.tester.context.jobs, stop};
  const Program program =
      build(task.toolbox, edited_source(task.source, text), Variant::usual, quiet);
  if (program.error) return {};
  const SandboxRunner runner(task.toolbox, program, task.limits());
  const Tester tester{task.tester.problem, runner, quiet, task.tester.input_file,
                      task.tester.output_file};
  Proof proof = try_everything(tester, history);
  if (proof.failure) history.add_failure(*proof.failure);
  return proof;
}

}  // namespace puri::mend
