#pragma once

#include <utility>

#include "departure/dependences.hpp"
#include "departure/matching.hpp"

namespace puri::departure {

/// What the program holds where it parts from the right run, the line to blame for that, and how
/// much each line has to do with it. `turn_start` is the last step at which the two agreed.
std::pair<Departure, LineWeights> blame(std::span<const PairedRun> examples,
                                        const PairedRun& failure, const SourceFacts& facts,
                                        const Match& match, const Parting& parting,
                                        std::size_t turn_start);

}  // namespace puri::departure
