#include "judge/judge.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "judge/describe.hpp"
#include "judge/investigate.hpp"
#include "judge/texts.hpp"
#include "process/landlock.hpp"
#include "process/seccomp.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// A passing trial is evidence only if it is small enough to keep.
constexpr std::size_t largest_kept = 64 << 10;

void note_once(Judgement& judgement, const Text& note) {
  if (std::ranges::count(judgement.notes, note) == 0) judgement.notes.push_back(note);
}

// A problem that has changed starts afresh, since the fault may have been in its own case.
fs::path counterexample_path(const Workshop& workshop, const Task& task, const SourceFile& source) {
  const std::string owner =
      digest({task.id, task.version, fs::absolute(source.path).lexically_normal().native()})
          .substr(0, 8);
  return workshop.cache.root() / "counterexamples" /
         (fs::path(task.id).filename().string() + "-" + owner + ".txt");
}

std::vector<Case> first_cases(const Task& task, const std::vector<std::string>& inputs) {
  std::vector<Case> cases;
  for (const std::string& input : inputs) {
    if (std::ranges::count(cases, input, &Case::input) > 0) continue;
    if (auto answer = task.answer(input))
      cases.push_back({input, std::move(*answer), CaseKind::saved});
  }
  return cases;
}

// Runs the cases up to the first that fails, which it returns. The passing ones become evidence.
std::optional<Trial> run_cases(const Runner& runner, const std::vector<Case>& first,
                               Judgement& judgement, std::vector<Trial>& passed) {
  const Workshop& workshop = runner.workshop;
  const std::size_t total = first.size() + runner.task.case_count;
  std::vector<std::optional<Trial>> trials(total);
  const auto run = [&](std::size_t i, const Stop& stop) {
    workshop.progress(msg::running_case(i + 1, total));
    auto test = i < first.size() ? first[i] : runner.task.case_at(i - first.size());
    if (!test) return false;
    // The first case has a fresh process, whose time and memory include the interpreter's start.
    Trial& trial = trials[i].emplace(i == 0 ? runner.run(std::move(*test), stop)
                                            : runner.run_quickly(std::move(*test), stop));
    if (trial.failed() && trial.by_shortcut) trial = runner.run(trial.test, stop);
    if (!trial.failed() && trial.test.input.size() + trial.test.answer.size() > largest_kept) {
      trial = {{.kind = trial.test.kind}, {static_cast<const Ending&>(trial.outcome)}};
    }
    return trial.failed();
  };
  for (std::size_t next = 0; next < total;) {
    const auto failing = find_first(next, total, workshop.jobs, workshop.stop, run);
    if (failing && trials[*failing]->verdict == Verdict::TLE) {
      workshop.progress(msg::confirming_timeout());
      trials[*failing] = runner.run_alone(trials[*failing]->test);
    }
    for (const std::size_t end = failing ? *failing + 1 : total; next < end; ++next) {
      if (!trials[next]) continue;
      count_trial(judgement, *trials[next]);
      if (trials[next]->failed()) return std::move(trials[next]);
      if (!trials[next]->test.input.empty()) passed.push_back(std::move(*trials[next]));
    }
  }
  return std::nullopt;
}

// Losing the copy is no reason to lose the verdict.
void keep_counterexample(const fs::path& path, Judgement& judgement) {
  try {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    replace_file(path, judgement.counterexample->test.input);
    judgement.saved_at = path;
  } catch (const SystemError& error) {
    judgement.notes.push_back(error.text);
  }
}

}  // namespace

std::size_t Judgement::cases_run() const {
  std::size_t total = 0;
  for (const auto& [kind, count] : cases) total += count;
  return total;
}

bool has_sandbox() { return landlock_version() > 0 && has_seccomp(); }

Judgement begin_judgement(const Task& task, const SourceFile& source, const Program& program) {
  Judgement judgement{.problem = task.id,
                      .title = task.title,
                      .source = source.path,
                      .language = source.language.name,
                      .language_label = source.language.label,
                      .limits = source.language.allowance(task.limits),
                      .sandbox = has_sandbox(),
                      .notes = source.notes};
  if (landlock_version() == 0) judgement.notes.push_back(msg::no_landlock());
  if (!has_seccomp()) judgement.notes.push_back(msg::no_seccomp());
  if (program.error) {
    judgement.verdict = Verdict::CE;
    judgement.message = in_users_terms(*program.error, source, program);
  }
  return judgement;
}

void count_trial(Judgement& judgement, const Trial& trial) {
  ++judgement.cases[trial.test.kind];
  judgement.time_ms = std::max(judgement.time_ms, trial.outcome.cpu_ms);
  judgement.memory_kb = std::max(judgement.memory_kb, trial.outcome.memory_kb);
  if (trial.outcome.tried_to_fork) note_once(judgement, msg::tried_to_fork());
  if (trial.outcome.small_stack) note_once(judgement, msg::small_stack());
}

Judgement judge(const Workshop& workshop, const Task& task, const SourceFile& source,
                const JudgeOptions& options) {
  return judge_built(workshop, task, source, build(workshop, source), options);
}

Judgement judge_built(const Workshop& workshop, const Task& task, const SourceFile& source,
                      const Program& program, const JudgeOptions& options) {
  Judgement judgement = begin_judgement(task, source, program);
  if (program.error) return judgement;

  const fs::path kept = counterexample_path(workshop, task, source);
  std::vector<std::string> first = options.first_inputs;
  if (auto last = options.remember && options.retry ? try_read(kept) : std::nullopt)
    first.insert(first.begin(), std::move(*last));
  Runner runner(workshop, task, program);
  runner.input_file = options.input_file;
  std::vector<Trial> passed;
  judgement.counterexample = run_cases(runner, first_cases(task, first), judgement, passed);
  if (judgement.counterexample) {
    judgement.verdict = judgement.counterexample->verdict;
    if (!options.verdict_only) investigate(runner, source, std::move(passed), judgement);
    describe_failure(source, program, judgement);
    if (options.remember && workshop.cache.lasting()) keep_counterexample(kept, judgement);
    judgement.will_retry =
        options.retry && judgement.counterexample->test.kind != CaseKind::unanswered;
  }
  for (const Text& note : task.notes ? task.notes() : std::vector<Text>())
    note_once(judgement, note);
  const auto is_unanswered = [](const auto& kind) { return kind.first == CaseKind::unanswered; };
  if (!judgement.counterexample && std::ranges::all_of(judgement.cases, is_unanswered))
    throw SystemError(join({msg::no_usable_case(task.id), join(judgement.notes, "\n")}, "\n"));
  return judgement;
}

}  // namespace puri
