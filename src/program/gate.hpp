#pragma once

#include <condition_variable>
#include <mutex>

#include "base/run_context.hpp"

namespace puri {

/// Lets many programs run together, or one run alone.
class Gate {
 public:
  enum class Company { together, alone };

  /// Waits for its turn, and holds it while it lives. Throws Stopped.
  class Turn {
   public:
    Turn(Gate& gate, Company company, const Stop& stop);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn();

   private:
    Gate& gate_;
    Company company_;
  };

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t inside_ = 0;
  /// Someone is alone inside, or is next to be, so that no stream of newcomers can starve them.
  bool reserved_ = false;
};

}  // namespace puri
