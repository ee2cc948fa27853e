#pragma once

#include "inputs/validator/survey.hpp"

// Which reads of a grammar decide the size of an input. Each is found by changing it and seeing
// what else changes.
namespace puri::inputs {

/// Gives a rule to each site of the run that is not among `known`, and adds it there: a small size
/// if it is a dimension, and otherwise its whole range. The run need not be valid.
void classify_sites(Search& search, PlanRun& tried, std::vector<Site>& known,
                    Dimensions& dimensions);

/// Adds the dimensions that only a valid input shows, drops those that now follow another, and
/// marks those that count tests. False if some size had to be given up to make the input valid.
bool complete_dimensions(PlanRun& valid, Dimensions& dimensions);

}  // namespace puri::inputs
