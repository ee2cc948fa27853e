#pragma once

#include <functional>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include "program/language.hpp"
#include "system/cache.hpp"
#include "system/interrupt.hpp"

namespace puri {

/// Lets many programs run together, or one run alone.
class Gate {
 public:
  std::shared_lock<std::shared_mutex> together() {
    const std::lock_guard queue(turnstile_);
    return std::shared_lock(room_);
  }
  std::unique_lock<std::shared_mutex> alone() {
    const std::lock_guard queue(turnstile_);
    return std::unique_lock(room_);
  }

 private:
  // Whoever waits to be alone holds this, so that no stream of newcomers can starve it.
  std::mutex turnstile_;
  std::shared_mutex room_;
};

/// What all the judging of one command shares.
struct Workshop {
  const std::vector<Language>& languages;
  const Cache& cache;
  Gate& gate;
  std::size_t jobs;
  Stop stop;
  /// Hears what is going on, from any thread.
  std::function<void(const Text&)> progress;
};

}  // namespace puri
