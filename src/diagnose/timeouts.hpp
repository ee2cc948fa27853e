#pragma once

#include "judge/shrinking.hpp"

// Telling a loop that never ends from a method that is too slow. A slow method takes longer and
// longer on the way to the limit, while a loop that is stuck goes from no time to all of it.
namespace puri {

/// A pass that takes more than this part of the limit is a sign of a slow method.
inline constexpr std::int64_t notable_part_of_limit = 8;

/// Whether the cases that passed already show the time rising towards the limit.
bool time_was_rising(const Examination& examination);

/// `endless-loop` or `too-slow`, where the runs so far tell which.
std::optional<Finding> explain_timeout(const Examination& examination, const Evidence& evidence,
                                       const Shrunk& shrunk, bool has_growth);

}  // namespace puri
