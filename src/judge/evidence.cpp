#include "judge/evidence.hpp"

#include <algorithm>
#include <mutex>
#include <tuple>

#include "system/parallel.hpp"

namespace puri {
namespace {

constexpr std::size_t costly_effort = 200;
constexpr std::size_t largest_evidence = 128 << 10;
constexpr std::size_t most_evidence = 8 << 20;
constexpr std::size_t most_steps = 64;
// Few enough that a caller can show progress and count its effort between batches.
constexpr std::size_t batch_size = 8;

}  // namespace

const Trial* Evidence::find(const std::string& input) const {
  const auto found = by_input_.find(input);
  return found == by_input_.end() ? nullptr : found->second;
}

void Evidence::tally(const Trial& trial) {
  ++runs_;
  effort_ += trial.is_costly() ? costly_effort : 1;
}

void Evidence::add(const Trial& trial) {
  if (find(trial.test.input) != nullptr) return;
  tally(trial);
  if (trial.bytes() > largest_evidence || kept_bytes_ > most_evidence) return;
  kept_bytes_ += trial.bytes();
  const Trial& kept = trials_.emplace_back(trial);
  by_input_.emplace(kept.test.input, &kept);
}

std::optional<Trial> Evidence::search_among(std::size_t count,
                                            const std::function<Reply<Case>(std::size_t)>& make,
                                            const Enough& enough) {
  struct Step {
    std::optional<Trial> trial;
    /// Only the verdict of a trial that is too large to keep.
    std::optional<Verdict> dropped;
    Caveats caveats;
  };
  for (std::size_t start = 0; start < count; start += most_steps) {
    std::vector<Step> steps(std::min(most_steps, count - start));
    const auto is_enough = [&](std::size_t i, const Stop& stop) {
      Step& step = steps[i];
      Reply<Case> test = make(start + i);
      step.caveats = std::move(test.caveats);
      if (!test.ok()) return false;
      try {
        const Trial* known = find(test.value.input);
        Trial trial = known != nullptr ? *known : tester_.run(std::move(test.value), pace_, stop);
        const bool accepted = enough(trial);
        if (accepted || trial.bytes() <= largest_evidence) {
          step.trial = std::move(trial);
        } else {
          step.dropped = trial.verdict;
        }
        return accepted;
      } catch (const BrokenProblem& problem) {  // its checker fails on some odd input
        add_caveats(step.caveats, problem.caveats);
        return false;
      }
    };
    const auto found =
        find_first(0, steps.size(), tester_.context.jobs, tester_.context.stop, is_enough);
    for (std::size_t i = 0; i < (found ? *found + 1 : steps.size()); ++i) {
      add_caveats(caveats_, steps[i].caveats);
      if (steps[i].trial) add(*steps[i].trial);
      if (steps[i].dropped) tally({.verdict = *steps[i].dropped});
    }
    if (found) return std::move(steps[*found].trial);
  }
  return std::nullopt;
}

std::optional<Trial> Evidence::search(std::span<const std::string> inputs, const Enough& enough) {
  const auto make = [&](std::size_t i) -> Reply<Case> {
    if (const Trial* known = find(inputs[i])) return known->test;
    Reply<std::string> answer = tester_.problem.oracle->answer(inputs[i], tester_.context);
    if (!answer.ok()) return answer;
    return {{inputs[i], std::move(answer.value)}, answer.caveats};
  };
  return search_among(inputs.size(), make, enough);
}

std::optional<Trial> Evidence::search_cases(std::span<const std::size_t> indexes,
                                            const Enough& enough) {
  return search_among(
      indexes.size(),
      [&](std::size_t i) { return tester_.problem.cases->at(indexes[i], tester_.context); },
      enough);
}

bool Evidence::gather(std::span<const std::size_t> indexes) {
  const std::size_t most = effort_ + indexes.size() + 3 * costly_effort;
  for (std::size_t done = 0; done < indexes.size(); done += batch_size) {
    if (effort_ > most) return false;
    search_cases(indexes.subspan(done, std::min(batch_size, indexes.size() - done)),
                 [](const Trial&) { return false; });
  }
  return true;
}

std::vector<std::size_t> simplest_cases(const Tester& tester, const std::string* than,
                                        std::chrono::milliseconds patience) {
  // Enough of an input to order it among those of its size, without holding them all.
  constexpr std::size_t start_size = 256;
  const Stop is_late = or_after(never, patience);
  const RunContext& context = tester.context;
  std::vector<std::tuple<std::size_t, std::string, std::size_t>> ranked;
  std::mutex mutex;
  find_first(0, tester.problem.cases->count(), context.jobs, context.stop,
             [&](std::size_t i, const Stop& /*stop*/) {
               const Reply<Case> test = tester.problem.cases->at(i, context);
               const std::string& input = test.value.input;
               if (test.ok() && (than == nullptr || is_simpler(input, *than))) {
                 const std::lock_guard lock(mutex);
                 ranked.emplace_back(input.size(), input.substr(0, start_size), i);
               }
               return is_late();
             });
  std::ranges::sort(ranked);
  std::vector<std::size_t> indexes;
  indexes.reserve(ranked.size());
  for (const auto& [size, start, index] : ranked) indexes.push_back(index);
  return indexes;
}

}  // namespace puri
