#pragma once

#include "app/session.hpp"
#include "views/standing.hpp"

namespace puri {

struct StandingRequest {};

/// What the history says of the learner's progress.
Standing find_standing(const Session&, const StandingRequest&, const Client&);

}  // namespace puri
