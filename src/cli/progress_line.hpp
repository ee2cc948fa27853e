#pragma once

#include <chrono>

#include "app/session.hpp"
#include "cli/console.hpp"

namespace puri {

/// What is going on, on stderr: one line that rewrites itself on a terminal, and a line now and
/// then in a log. It may be used from several threads.
class ProgressLine {
 public:
  struct Clearing {
    ProgressLine& line;
    ~Clearing() { line.clear(); }
  };

  explicit ProgressLine(Console& console) : console_(console) {}

  void show(const Progress& progress);
  /// Prints a notice in its place.
  void note(const Notice& notice);
  /// Call this before printing anything else.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  Console& console_;
  std::recursive_mutex mutex_;
  /// The phase on the line that rewrites itself, if there is such a line now.
  std::optional<Phase> on_screen_;
  Clock::time_point shown_at_ = Clock::now();
};

}  // namespace puri
