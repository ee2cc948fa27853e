#pragma once

#include <deque>
#include <functional>
#include <span>
#include <unordered_map>

#include "judge/trial.hpp"

namespace puri {

/// All that has been seen of one failing program. It runs no input twice, and it records only the
/// runs that a plain loop would have made, so nothing that is built on it depends on timing.
class Evidence {
 public:
  explicit Evidence(Runner runner) : runner_(std::move(runner)) {}

  /// Runs the inputs in order until `enough` accepts a trial, and returns that input's index.
  /// Inputs that are not valid are passed over.
  std::optional<std::size_t> search(std::span<const std::string> inputs,
                                    const std::function<bool(const Trial&)>& enough);
  /// Runs them all, unless that proves costly. Returns whether it got through them.
  bool gather(std::span<const std::string> inputs);

  void add(Trial trial);
  /// Null if the input has not been run.
  [[nodiscard]] const Trial* find(const std::string& input) const;
  [[nodiscard]] const std::deque<Trial>& trials() const { return trials_; }
  /// Runs so far, where one that hit a limit counts as many.
  [[nodiscard]] std::size_t effort() const { return effort_; }

 private:
  Runner runner_;
  std::deque<Trial> trials_;
  std::unordered_map<std::string_view, const Trial*> by_input_;
  std::size_t effort_ = 0;
};

}  // namespace puri
