#pragma once

#include <chrono>
#include <mutex>

#include "render/terminal.hpp"

namespace puri {

/// What is going on, on stderr: one line that rewrites itself on a terminal, and a line now and
/// then in a log. It may be used from several threads.
class Progress {
 public:
  explicit Progress(const Terminal& terminal);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(const Text& text);
  /// Call this before printing anything else.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  Terminal terminal_;
  bool live_;
  std::mutex mutex_;
  std::string line_;
  Clock::time_point shown_at_ = Clock::now();
};

}  // namespace puri
