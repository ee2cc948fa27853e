#pragma once

#include "problems/lesson/tracks.hpp"
#include "problems/problem.hpp"

namespace puri {

/// The problems that have every word of the search, in any order, within their number, names,
/// title, technique, track or site. One whose number is a word of it comes first. Then come those
/// with engines, the rest of the course, and all others, each in order of number.
std::vector<ProblemInfo> search_problems(std::vector<ProblemInfo> problems,
                                         const std::vector<lesson::Track>& tracks,
                                         std::string_view search);

}  // namespace puri
