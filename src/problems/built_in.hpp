#pragma once

#include <memory>

#include "base/engine.hpp"
#include "problems/problem.hpp"

namespace puri {

/// The problem of one of `engines()`. Solving needs only the engine, so the rest of its
/// definition is read when it is first asked for.
std::shared_ptr<const Problem> built_in_problem(Engine engine, LimitChoice limits = {});

}  // namespace puri
