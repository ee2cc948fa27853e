#include "judge/shrinking.hpp"

#include <algorithm>
#include <mutex>

#include "base/strings.hpp"
#include "judge/texts.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_shrinking_effort = 3000;
constexpr std::chrono::seconds most_shrinking_time{30};

struct OutOfEffort {};

}  // namespace

std::vector<std::string> own_inputs(const Runner& runner, std::size_t size,
                                    std::chrono::milliseconds patience) {
  const auto deadline = Clock::now() + patience;
  const Workshop& workshop = runner.workshop;
  std::vector<std::string> inputs;
  std::mutex mutex;
  find_first(0, runner.task.case_count, workshop.jobs, workshop.stop,
             [&](std::size_t i, const Stop& /*stop*/) {
               if (auto test = runner.task.case_at(i); test && test->input.size() < size) {
                 const std::lock_guard lock(mutex);
                 inputs.push_back(std::move(test->input));
               }
               return Clock::now() > deadline;
             });
  std::ranges::sort(inputs, is_simpler);
  return inputs;
}

void shrink_counterexample(const Runner& runner, Evidence& evidence, Judgement& judgement) {
  const Trial original = *judgement.counterexample;
  const auto deadline = Clock::now() + most_shrinking_time / (original.is_costly() ? 10 : 1);
  const std::size_t most = evidence.effort() + most_shrinking_effort;
  const FirstFailing first_failing = [&](std::span<const std::string> candidates) {
    throw_if(runner.workshop.stop);
    if (evidence.effort() > most || Clock::now() > deadline) throw OutOfEffort();
    runner.workshop.progress(msg::shrinking(grouped(judgement.counterexample->test.input.size()),
                                            evidence.trials().size()));
    const auto found = evidence.search(candidates, [&](const Trial& trial) {
      if (trial.fails_like(original)) return true;
      if (Clock::now() > deadline) throw OutOfEffort();
      return false;
    });
    if (found) judgement.counterexample = *evidence.find(candidates[*found]);
    return found;
  };
  try {
    // A small designed case is a better start than a sample, from which no one step may lead down.
    runner.workshop.progress(msg::seeking_smaller());
    auto starts = own_inputs(runner, original.test.input.size() + 1, most_shrinking_time / 4);
    std::erase_if(
        starts, [&](const std::string& input) { return !is_simpler(input, original.test.input); });
    first_failing(starts);
    judgement.words_before_shrinking = words_of(judgement.counterexample->test.input).size();
    if (const Text reason = runner.task.why_not_shrunk ? runner.task.why_not_shrunk() : Text();
        !reason.empty()) {
      judgement.hints.push_back(reason);
      return;
    }
    std::string best = judgement.counterexample->test.input;
    shrink(best, runner.task.simplify, first_failing);
    judgement.fully_shrunk = true;
  } catch (const OutOfEffort&) {
    judgement.hints.push_back(msg::shrinking_capped());
  }
}

}  // namespace puri
