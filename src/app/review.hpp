#pragma once

#include "store/history.hpp"
#include "views/standing.hpp"

namespace puri {

/// The problems to solve again at `now`, the longest overdue first. One is due three days after
/// its faulty line or fix was last shown, until a new program passes it from that day on.
std::vector<Standing::Review> reviews_due(const std::vector<PastAttempt>& attempts,
                                          std::int64_t now);

}  // namespace puri
