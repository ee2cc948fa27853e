#pragma once

#include <functional>
#include <optional>

#include "base/run_context.hpp"

namespace puri {

/// The processors that this process may use.
std::size_t processor_count();

/// The least index from `begin` up to `end` for which `test` is true, found on `jobs` threads.
///
/// The result is that of a plain loop: every lower index is tested to the end, and an exception
/// counts only if that loop would have met it. Tests of higher indexes are told to stop.
std::optional<std::size_t> find_first(std::size_t begin, std::size_t end, std::size_t jobs,
                                      const Stop& stop,
                                      const std::function<bool(std::size_t, const Stop&)>& test);

}  // namespace puri
