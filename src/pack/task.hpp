#pragma once

#include <memory>

#include "pack/crew.hpp"

namespace puri {

/// A pack's problem as the judge sees it.
Task task_of(const std::shared_ptr<Crew>& crew);

}  // namespace puri
