#pragma once

#include "repair/faulty_program.hpp"
#include "repair/result.hpp"

namespace puri::repair {

/// Up to three lines. `proved` are those of a fix, and `named` those that the diagnosis points at.
std::vector<Suspect> rank_lines(const FaultyProgram* faulty, const std::vector<std::size_t>& proved,
                                const Lines& named);

}  // namespace puri::repair
