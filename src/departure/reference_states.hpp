#pragma once

#include <span>

#include "departure/history.hpp"
#include "problems/lesson/checkpoints.hpp"

namespace puri::departure {

/// For a problem with no lesson: each list or table that the reference changes in the turns of an
/// outermost loop on the first of these runs. Each comes as its checkpoints on all the runs, and
/// has none on a run where it cannot be followed.
std::vector<std::vector<doc::Checkpoints>> states_of_reference(std::span<const History> runs);

}  // namespace puri::departure
