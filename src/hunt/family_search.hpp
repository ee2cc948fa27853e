#pragma once

#include <cstdint>
#include <vector>

#include "hunt/watcher.hpp"

namespace puri::hunt {

/// An input of a family, as `InputSpace::scaled` makes it.
struct Member {
  std::uint64_t seed;
  double size;
};

struct Suspicion {
  /// How many families the problem has, all of which were tried at a small size.
  std::size_t tried = 0;
  /// Small ones that it seemed to get wrong, and then those that could make it too slow at full
  /// size, the worst first.
  std::vector<Member> suspects;
};

/// Counts the program's steps on each worst family, beside those on an ordinary input of the same
/// size. `slowest_ms` is the most that one of its usual cases took, and `limit_ms` its time limit.
Suspicion suspect_families(const Problem& problem, const Watcher& program, std::int64_t slowest_ms,
                           std::int64_t limit_ms, const RunContext& context);

}  // namespace puri::hunt
