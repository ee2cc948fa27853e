#pragma once

#include "base/run_context.hpp"
#include "repair/synthesis/observation.hpp"

// Finds the expressions that would have had the right values. They fit the runs that were observed,
// which makes them worth a try and no more. Each of these adds its edits to the editor.
namespace puri::synthesis {

/// For a value that goes into the answer, as it is or as part of a sum. In each run, its values
/// should have added up to as much more as the output lacks.
void solve_value(edits::Editor& editor, const syntax::Node& site, const Observation& observation,
                 const Stop& stop);

/// For a condition. It should have gone the other way at least once in each run that fails, and
/// seldom in those that pass.
void solve_condition(edits::Editor& editor, const syntax::Node& site,
                     const Observation& observation, const Stop& stop);

}  // namespace puri::synthesis
