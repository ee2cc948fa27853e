#pragma once

#include "problems/problem.hpp"
#include "system/cache.hpp"

namespace puri {

/// What a list shows of each problem of the pack at `root`. Reading thousands of folders takes
/// seconds, so the result is kept in the cache until one of them changes.
std::vector<ProblemInfo> indexed_problems(const Cache& cache, const fs::path& root);

}  // namespace puri
