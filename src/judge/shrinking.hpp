#pragma once

#include <chrono>

#include "judge/judge.hpp"

namespace puri {

/// The task's own inputs of fewer than `size` bytes, smallest first. A pack has to generate them,
/// so this gives up once its patience is over.
std::vector<std::string> own_inputs(const Runner& runner, std::size_t size,
                                    std::chrono::milliseconds patience);

/// Replaces the counterexample with the simplest that fails in the same way, within a set effort.
void shrink_counterexample(const Runner& runner, Evidence& evidence, Judgement& judgement);

}  // namespace puri
