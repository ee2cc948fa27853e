#pragma once

#include "diagnose/remedy.hpp"
#include "mend/patient.hpp"

namespace puri::mend {

/// Up to three lines. `proved` are those of a fix, and `named` those that the diagnosis points at.
std::vector<Suspect> rank_lines(const Patient* patient, const std::vector<std::size_t>& proved,
                                const Lines& named);

}  // namespace puri::mend
