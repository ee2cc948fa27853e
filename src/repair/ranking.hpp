#pragma once

#include "repair/faulty_program.hpp"
#include "repair/result.hpp"

namespace puri::repair {

/// Up to three lines. `proved` are those of a fix, and `named` those that the diagnosis points at.
std::vector<Suspect> rank_lines(const FaultyProgram* faulty, const std::vector<std::size_t>& proved,
                                const Lines& named, const std::map<std::size_t, double>& leads);

/// The same suspects, each moved up from a brace or an empty line to the code before it.
std::vector<Suspect> on_lines_of_code(const std::vector<Suspect>& suspects, const Words& lines);

}  // namespace puri::repair
