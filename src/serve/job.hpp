#pragma once

#include "serve/route.hpp"
#include "system/http.hpp"

namespace puri::serve {

/// Starts a route on a thread of its own. The response has a line for each `progress`, `notice` and
/// whatever else the route tells, and last its `result` or an `error`. Dropping it stops the work.
http::Response start_job(const Route& route, Call call);

}  // namespace puri::serve
