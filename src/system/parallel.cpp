#include "system/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <mutex>
#include <vector>

namespace puri {

std::size_t processor_count() {
  cpu_set_t usable;
  return sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
}

std::optional<std::size_t> find_first(std::size_t begin, std::size_t end, std::size_t jobs,
                                      const Stop& stop,
                                      const std::function<bool(std::size_t, const Stop&)>& test) {
  std::atomic<std::size_t> next = begin;
  std::atomic<std::size_t> found = end;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto settle = [&](std::size_t index, const std::exception_ptr& exception) {
    const std::lock_guard lock(mutex);
    if (index > found) return;
    found = index;
    failure = exception;
  };
  const auto work = [&] {
    for (std::size_t index = next++; index < found; index = next++) {
      try {
        throw_if(stop);
        if (test(index, [&] { return index > found || stop(); })) settle(index, nullptr);
      } catch (...) {
        settle(index, std::current_exception());
      }
    }
  };
  const auto started = work_time();
  auto finished = started;
  const auto help = [&] {
    catch_up_with(started);
    work();
    const std::lock_guard lock(mutex);
    finished = std::max(finished, work_time());
  };
  {
    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < jobs && begin + i < end; ++i) helpers.emplace_back(help);
    work();
  }
  catch_up_with(finished);
  if (failure) std::rethrow_exception(failure);
  return found < end ? std::optional(found.load()) : std::nullopt;
}

void for_each_parallel(std::size_t count, std::size_t jobs, const Stop& stop,
                       const std::function<void(std::size_t, const Stop&)>& work) {
  find_first(0, count, jobs, stop, [&](std::size_t index, const Stop& unwanted) {
    work(index, unwanted);
    return false;
  });
}

Background::Background(const RunContext& context, std::function<void(const RunContext&)> work) {
  if (context.jobs < 2) return;
  const RunContext quiet{context.jobs, [this, stop = context.stop] { return is_over_ || stop(); }};
  thread_ = std::jthread([quiet, ahead = std::move(work)] {
    try {
      ahead(quiet);
    } catch (...) {  // whoever asks for the result will meet it again
      return;
    }
  });
}

}  // namespace puri
