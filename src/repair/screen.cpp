#include "repair/screen.hpp"

#include <algorithm>
#include <cmath>

namespace puri::repair {
namespace {

// Many edits never end, and those take most of the time. A tighter limit tries more edits, and
// loses more right ones that are only slower.
std::int64_t limit_for(const Edit& edit, const Sample& sample) {
  constexpr std::int64_t longest_us = 4'000'000;
  const bool adds_work =
      edit.kind == edits::Kind::too_small || edit.kind == edits::Kind::array_size;
  const std::int64_t usual_limit_us = 3 * sample.usual_us + 8'000;
  const std::int64_t generous_limit_us = 12 * sample.usual_us + 100'000;
  return std::min(longest_us, adds_work ? generous_limit_us : usual_limit_us);
}

// The limits are tight, so a busy machine can push a right edit past a few of them.
void retry_late(const MutantRunner& runner, std::span<const Attempt> attempts,
                std::span<Behaviour> seen, const Stop& stop) {
  constexpr std::size_t most_retried = 3;
  std::vector<Attempt> again;
  std::vector<Behaviour*> late;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (seen[i].ended_well) continue;
    if (seen[i].us < attempts[i].most_us) return;
    again.emplace_back(attempts[i]).most_us *= 3;
    late.push_back(&seen[i]);
  }
  if (late.empty() || late.size() > most_retried) return;
  std::vector<Behaviour> second = runner.run(again, stop);
  for (std::size_t i = 0; i < second.size(); ++i) *late[i] = std::move(second[i]);
}

}  // namespace

double Tally::merit() const {
  const auto share = [](std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
  };
  return share(mended, failing) * std::pow(1 - share(broken, passing), 2);
}

void try_on(const Task& task, std::span<const Sample> samples,
            const std::vector<Candidate*>& candidates, const Stop& stop) {
  std::map<const MutantRunner*, std::vector<Candidate*>> by_runner;
  for (Candidate* candidate : candidates) by_runner[candidate->runner.get()].push_back(candidate);
  // A checker may be a program, and many edits print the same.
  std::map<std::pair<const Case*, std::string>, bool> checked;
  for (const auto& [runner, own] : by_runner) {
    std::vector<Attempt> attempts;
    for (const Candidate* candidate : own) {
      for (const Sample& sample : samples)
        attempts.push_back({candidate->variant, sample.test, limit_for(*candidate->edit, sample)});
    }
    std::vector<Behaviour> seen = runner->run(attempts, stop);
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (own[i]->is_perfect()) {
        const std::size_t first = i * samples.size();
        retry_late(*runner, std::span(attempts).subspan(first, samples.size()),
                   std::span(seen).subspan(first, samples.size()), stop);
      }
    }
    for (std::size_t i = 0; i < seen.size(); ++i) {
      const Sample& sample = samples[i % samples.size()];
      bool passes = false;
      if (seen[i].ended_well) {
        const auto [known, is_new] = checked.try_emplace({sample.test, seen[i].output});
        if (is_new) known->second = is_right(task, *sample.test, seen[i], stop);
        passes = known->second;
      }
      Tally& tally = own[i / samples.size()]->tally;
      if (sample.fails) {
        ++tally.failing;
        if (passes) ++tally.mended;
      } else {
        ++tally.passing;
        if (!passes) ++tally.broken;
      }
      if (!passes && seen[i].us >= attempts[i].most_us) ++tally.late;
    }
  }
}

std::vector<Candidate> screen(const Task& task, const Suite& suite, MutantRunner runner,
                              Batch batch, const Stop& stop) {
  // What a round may cost. A candidate that is perfect so far goes on until four times that is
  // spent.
  constexpr std::int64_t round_us = 400'000;
  constexpr std::int64_t slow_run_us = 5'000;
  // A candidate that is not perfect goes on only to rank its line, which a few samples settle. It
  // gets the first number of them in any case, and the second if it keeps this merit.
  constexpr std::size_t least_samples = 5;
  constexpr std::size_t most_samples = 40;
  constexpr double promising_merit = 0.15;
  const auto shared = std::make_shared<const MutantRunner>(std::move(runner));
  std::vector<Candidate> candidates;
  for (std::size_t variant = 1; variant <= batch.size(); ++variant) {
    if (!shared->refused.contains(variant))
      candidates.push_back({batch[variant - 1], shared, variant});
  }
  // Each round starts a driver, so a quick program has few of them.
  const bool is_slow = planned_us(suite[0]) > slow_run_us;
  for (std::size_t done = 0, end = 1; done < suite.size();
       done = end, end = is_slow ? 2 * end + 1 : 4 * end + 3) {
    const auto samples = std::span(suite).subspan(done, std::min(end, suite.size()) - done);
    std::int64_t each_us = 0;
    for (const Sample& sample : samples) each_us += planned_us(sample);
    std::vector<Candidate*> going;
    for (Candidate& candidate : candidates) {
      const Tally& tally = candidate.tally;
      const std::int64_t spent_us = std::ssize(going) * each_us;
      const bool is_promising =
          done < most_samples &&
          (done < least_samples || tally.is_harmless() || tally.merit() > promising_merit);
      const bool has_kept_up = tally.failing + tally.passing == done;
      const bool is_affordable = tally.is_perfect() ? spent_us < 4 * round_us
                                                    : is_promising && spent_us + each_us < round_us;
      if (has_kept_up && (done == 0 || is_affordable)) going.push_back(&candidate);
    }
    try_on(task, samples, going, stop);
    std::erase_if(candidates,
                  [](const Candidate& candidate) { return candidate.tally.mended == 0; });
    // With a slow program, a proof is a quicker test than the rest of the suite.
    if (each_us > round_us) break;
  }
  return candidates;
}

}  // namespace puri::repair
