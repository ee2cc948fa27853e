#include "judge/judge.hpp"

#include <algorithm>

#include "judge/texts.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// A passing trial is evidence only if it is small enough to keep.
constexpr std::size_t largest_kept = 64 << 10;

std::vector<Reply<Case>> first_cases(const Tester& tester, const std::vector<std::string>& inputs) {
  std::vector<Reply<Case>> cases;
  for (auto input = inputs.begin(); input != inputs.end(); ++input) {
    if (std::find(inputs.begin(), input, *input) != input) continue;
    Reply<std::string> answer = tester.problem.answer(*input, tester.context);
    if (answer.ok())
      cases.emplace_back(Case{*input, std::move(answer.value), CaseKind::saved}, answer.caveats);
  }
  return cases;
}

// What became of one case. It has no trial if the case was left out.
struct Attempt {
  std::optional<Trial> trial;
  Caveats caveats;
};

Attempt attempt(const Tester& tester, Reply<Case> test, Pace pace, const Stop& stop) {
  if (!test.ok()) return {std::nullopt, std::move(test.caveats)};
  Trial trial = tester.run(std::move(test.value), pace, stop);
  if (trial.failed() && trial.run.by_shortcut) trial = tester.run(trial.test, Pace::fresh, stop);
  if (!trial.failed() && trial.test.input.size() + trial.test.answer.size() > largest_kept)
    return {Trial{{.kind = trial.test.kind}, {{static_cast<const Ending&>(trial.run)}}},
            test.caveats};
  return {std::move(trial), std::move(test.caveats)};
}

void record(Attempt attempt, Examination& examination) {
  add_caveats(examination.caveats, attempt.caveats);
  if (!attempt.trial) return;
  Trial& trial = *attempt.trial;
  examination.ruling.count(trial);
  add_findings(examination.notes, notes_on(trial.run));
  if (trial.failed()) {
    examination.failure = std::move(trial);
  } else if (!trial.test.input.empty()) {
    examination.passed.push_back(std::move(trial));
  }
}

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

Examination run_cases(const Tester& tester, const std::vector<std::string>& first_inputs) {
  const RunContext& context = tester.context;
  const std::vector<Reply<Case>> first = first_cases(tester, first_inputs);
  const std::size_t total = first.size() + tester.problem.case_count();
  std::vector<Attempt> attempts(total);
  const auto fails = [&](std::size_t i, const Stop& stop) {
    context.progress({.phase = Phase::running_cases, .done = i + 1, .total = total});
    // The first case has a fresh process, whose time and memory include the interpreter's start.
    attempts[i] = attempt(
        tester, i < first.size() ? first[i] : tester.problem.case_at(i - first.size(), context),
        i == 0 ? Pace::fresh : Pace::quick, stop);
    return attempts[i].trial && attempts[i].trial->failed();
  };

  Examination examination{.caveats = tester.problem.caveats()};
  for (std::size_t next = 0; next < total && !examination.failure;) {
    const auto failing = find_first(next, total, context.jobs, context.stop, fails);
    if (failing && attempts[*failing].trial->verdict == Verdict::TLE) {
      context.progress({Phase::confirming_timeout});
      attempts[*failing].trial = tester.run(attempts[*failing].trial->test, Pace::alone);
    }
    for (const std::size_t end = failing ? *failing + 1 : total; next < end; ++next)
      record(std::move(attempts[next]), examination);
  }
  const auto is_unanswered = [](const auto& kind) { return kind.first == CaseKind::unanswered; };
  if (!examination.failure && std::ranges::all_of(examination.ruling.cases, is_unanswered))
    throw BrokenProblem(msg::no_usable_case(tester.problem.id()), examination.caveats);
  return examination;
}

}  // namespace puri
