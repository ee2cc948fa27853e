#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <thread>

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

/// Calls `work` with each index below `count`, on `jobs` threads. It throws what a plain loop
/// would, and work on higher indexes is then told to stop.
void for_each_parallel(std::size_t count, std::size_t jobs, const Stop& stop,
                       const std::function<void(std::size_t, const Stop&)>& work);

/// Work that is done ahead on a thread of its own, and is told to stop when this goes. What it
/// throws is dropped, so whoever needs its result must ask for that too.
class Background {
 public:
  /// It does nothing if the context has only one job. The work shows no progress.
  Background(const RunContext& context, std::function<void(const RunContext&)> work);
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { is_over_ = true; }

 private:
  std::atomic<bool> is_over_ = false;
  std::jthread thread_;
};

}  // namespace puri
