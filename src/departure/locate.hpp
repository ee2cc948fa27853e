#pragma once

#include "departure/dependences.hpp"
#include "departure/matching.hpp"

namespace puri::departure {

/// Where the program leaves the right run of `failure`, and which lines that points at. The result
/// has no departure unless the examples show which of its variables hold the state.
States locate(std::span<const PairedRun> examples, const PairedRun& failure, Source source,
              const SourceFacts& facts, const Stop& stop);

}  // namespace puri::departure
