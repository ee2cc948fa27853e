#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace puri {

/// Makes an input that is strictly simpler, or nothing. It is called only when its turn comes,
/// since a large input has many large candidates.
using Candidate = std::function<std::optional<std::string>()>;

/// The candidates for an input, the boldest first.
using Simplify = std::function<std::vector<Candidate>(const std::string&)>;

std::vector<Candidate> as_candidates(std::vector<std::string> inputs);

/// The index of the first of a few inputs that still fails, if any does.
using FirstFailing = std::function<std::optional<std::size_t>(std::span<const std::string>)>;

/// Makes `best` simpler until no candidate fails. It is updated in place, so the best so far
/// survives if `first_failing` throws, which is how a caller caps the effort.
void shrink(std::string& best, const Simplify& simplify, const FirstFailing& first_failing);

/// Shorter first, then in the order of the bytes.
inline bool is_simpler(const std::string& a, const std::string& b) {
  return a.size() != b.size() ? a.size() < b.size() : a < b;
}

struct Run {
  std::size_t begin;
  std::size_t end;

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// Runs to try dropping from `count` items: halves, then quarters, and so on down to single items,
/// but no more than `most` of one length.
std::vector<Run> runs_to_drop(std::size_t count, std::size_t most = 16);

template <class Items>
Items without(Items items, Run run) {
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(run.begin),
              items.begin() + static_cast<std::ptrdiff_t>(run.end));
  return items;
}

}  // namespace puri
