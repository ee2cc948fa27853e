#include "shrink/shrink.hpp"

#include <algorithm>

namespace puri {

void shrink(std::string& best, const Simplify& simplify, const FirstFailing& first_failing) {
  // After a success, go on from the same place in the new list and come round to the start last:
  // the bolder candidates before it have only just failed.
  for (std::size_t resume = 0;;) {
    std::vector<std::string> candidates = simplify(best);
    if (resume >= candidates.size()) resume = 0;
    std::ranges::rotate(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(resume));
    const auto found = first_failing(candidates);
    if (!found) return;
    best = std::move(candidates[*found]);
    resume = (resume + *found) % candidates.size();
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
