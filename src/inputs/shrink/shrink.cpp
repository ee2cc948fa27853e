#include "inputs/shrink/shrink.hpp"

#include <algorithm>
#include <unordered_set>

namespace puri {

namespace {

// The first candidate that fails, from `start` on and then round to it. Updates `best`.
std::optional<std::size_t> try_all(const std::vector<Candidate>& candidates, std::size_t start,
                                   std::string& best, const FirstFailing& first_failing) {
  std::unordered_set<std::size_t> tried;
  for (std::size_t step = 0; step < candidates.size();) {
    std::vector<std::string> batch;
    std::vector<std::size_t> indexes;
    // Large inputs go two at a time, which takes less memory.
    const std::size_t batch_size = best.size() > 256 << 10 ? 2 : 8;
    for (const std::size_t end = std::min(step + batch_size, candidates.size()); step < end;
         ++step) {
      const std::size_t index = (start + step) % candidates.size();
      auto input = candidates[index]();
      if (!input || !tried.insert(std::hash<std::string>()(*input)).second) continue;
      batch.push_back(std::move(*input));
      indexes.push_back(index);
    }
    if (const auto found = first_failing(batch)) {
      best = std::move(batch[*found]);
      return indexes[*found];
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Candidate> as_candidates(std::vector<std::string> inputs) {
  std::vector<Candidate> candidates;
  candidates.reserve(inputs.size());
  for (std::string& input : inputs)
    candidates.emplace_back([text = std::move(input)] { return text; });
  return candidates;
}

void shrink(std::string& best, const Simplify& simplify, const FirstFailing& first_failing) {
  // A large cut is tried again at once. After a small one, go on from the same place in the new
  // list and come round to the start last: the bolder candidates have only just failed.
  for (std::size_t resume = 0;;) {
    const std::size_t size = best.size();
    const auto found = try_all(simplify(best), resume, best, first_failing);
    if (!found) return;
    resume = 10 * best.size() <= 9 * size ? 0 : *found;
  }
}

std::vector<Run> runs_to_drop(std::size_t count, std::size_t most) {
  std::vector<Run> runs;
  for (std::size_t length = (count + 1) / 2; count > 1; length = (length + 1) / 2) {
    const std::size_t pieces = (count + length - 1) / length;
    for (std::size_t i = 0; i < std::min(pieces, most); ++i) {
      // From both ends inward, since that is where an item is least likely to be needed.
      const std::size_t piece = i % 2 == 0 ? pieces - 1 - i / 2 : i / 2;
      runs.push_back({piece * length, std::min(count, (piece + 1) * length)});
    }
    if (length == 1) break;
  }
  return runs;
}

}  // namespace puri
