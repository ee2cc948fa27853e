#pragma once

#include "problems/lesson/entry.hpp"
#include "problems/lesson/figure.hpp"

// Figures that are written out as text, and not worked out from a run. techniques/README.md gives
// the notation.
namespace puri::lesson {

/// Those of a step's `figures`. `page` says what the looks `now` and `near` mean.
std::vector<doc::Figure> sketches_in(const Entry& step, const Entry& page);

}  // namespace puri::lesson
