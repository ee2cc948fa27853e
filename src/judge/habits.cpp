#include "judge/habits.hpp"

#include <algorithm>
#include <map>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/compare.hpp"
#include "judge/texts.hpp"

namespace puri {
namespace {

using Habit = std::function<bool(const Trial&)>;

// Some of the task's cases, from the first to the last.
std::vector<std::string> some_cases(const Task& task) {
  constexpr std::size_t most = 32;
  std::vector<std::string> inputs;
  for (std::size_t i = 0; i < task.case_count; i += 1 + task.case_count / most) {
    if (auto test = task.case_at(i)) inputs.push_back(std::move(test->input));
  }
  return inputs;
}

// Whether the habit holds on every case tried, among which the answers vary.
bool always(const Task& task, Evidence& evidence, const Habit& habit) {
  if (!std::ranges::all_of(evidence.trials(), habit)) return false;
  if (evidence.search(some_cases(task), std::not_fn(habit))) return false;
  std::map<std::string_view, std::size_t> answers;
  std::size_t commonest = 0;
  for (const Trial& trial : evidence.trials())
    commonest = std::max(commonest, ++answers[trial.test.answer]);
  return evidence.trials().size() >= commonest + 3;
}

// Whether the words of the answer stand `skip` words from the start or the end of the output. A
// prompt such as "N:" may be joined to the first of them.
bool has_answer_at(const Trial& trial, bool from_end, std::size_t skip) {
  const Words answer = words_of(trial.test.answer);
  const Words output = words_of(trial.outcome.output);
  if (!trial.outcome.clean() || answer.empty() || output.size() < skip + answer.size())
    return false;
  const auto first = output.begin() + static_cast<std::ptrdiff_t>(
                                          from_end ? output.size() - skip - answer.size() : skip);
  if (!first->ends_with(answer.front()) || !std::equal(answer.begin() + 1, answer.end(), first + 1))
    return false;
  const std::string prompt = first->substr(0, first->size() - answer.front().size());
  return prompt.empty() || contains(":=>?", prompt.substr(prompt.size() - 1)) ||
         static_cast<unsigned char>(prompt.back()) >= 0x80;
}

}  // namespace

std::optional<Diagnosis> reads_local_file(const Runner& runner, const SourceFile& source,
                                          const Trial& counterexample) {
  if (!source.opens || !runner.input_file.empty()) return std::nullopt;
  const auto& [name, line] = *source.opens;
  const Text found = msg::reads_local_file(line, printable(name));
  if (!is_plain_relative(name) || contains(name, "\\")) {
    const std::string& crash = counterexample.crash.name;
    if (!crash.starts_with("FileNotFound") && crash != "ENOENT" && crash != "PermissionError")
      return std::nullopt;
    return Diagnosis{"reads-local-file", found};
  }
  Runner supplied = runner;
  supplied.input_file = name;
  const Trial trial = supplied.run(counterexample.test, runner.workshop.stop);
  if (trial.fails_like(counterexample) && trial.outcome.output == counterexample.outcome.output)
    return std::nullopt;
  return Diagnosis{"reads-local-file", found + " " + msg::supply_the_file(printable(name))};
}

std::optional<Diagnosis> output_habit(const Task& task, Evidence& evidence,
                                      const Trial& counterexample) {
  const std::string& output = counterexample.outcome.output;
  if (counterexample.verdict != Verdict::WA || trim(output).empty() ||
      same_words(counterexample.test.answer, output)) {
    return std::nullopt;
  }
  if (always(task, evidence, [&](const Trial& trial) { return trial.outcome.output == output; })) {
    return Diagnosis{"ignores-input", msg::ignores_input()};
  }
  for (std::size_t skip = 0; skip < 8; ++skip) {
    for (const bool from_end : {true, false}) {
      const auto habit = [&](const Trial& trial) {
        return !trial.failed() || has_answer_at(trial, from_end, skip);
      };
      if (always(task, evidence, habit)) return Diagnosis{"extra-output", msg::extra_output()};
    }
  }
  return std::nullopt;
}

std::optional<Diagnosis> match_symptoms(const Task& task, const Evidence& evidence,
                                        const Trial& counterexample, const Crash& finding) {
  const Crash& crash = counterexample.crash;
  std::int64_t lightest_kb = counterexample.outcome.memory_kb;
  for (const Trial& trial : evidence.trials())
    lightest_kb = std::min(lightest_kb, trial.outcome.memory_kb);
  const Symptoms symptoms{.input = counterexample.test.input,
                          .output = std::string(trim(counterexample.outcome.output)),
                          .crash = crash.name + " " + crash.detail + " " + finding.detail,
                          .out_of_resources = counterexample.is_costly(),
                          .extra_memory_kb = counterexample.outcome.memory_kb - lightest_kb};
  if (crash.is_too_deep() || finding.is_too_deep())
    return Diagnosis{"recursion-depth", msg::recursion_depth()};
  for (const Mistake& mistake : task.mistakes) {
    if (mistake.shows && mistake.shows(symptoms)) return Diagnosis{mistake.id, mistake.text};
  }
  return std::nullopt;
}

}  // namespace puri
