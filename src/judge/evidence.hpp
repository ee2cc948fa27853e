#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <span>
#include <unordered_map>

#include "judge/trial.hpp"

namespace puri {

/// All that has been seen of one failing program. It runs no small input twice, and it records only
/// the runs that a plain loop would have made, so nothing that is built on it depends on timing.
class Evidence {
 public:
  using Enough = std::function<bool(const Trial&)>;

  Evidence(Tester tester, Pace pace) : tester_(std::move(tester)), pace_(pace) {}

  /// Runs the inputs in order until `enough` accepts a trial, and returns that trial.
  /// Inputs that are not valid are passed over.
  std::optional<Trial> search(std::span<const std::string> inputs, const Enough& enough);
  /// The same for the problem's own cases, by index, which have their answers already.
  std::optional<Trial> search_cases(std::span<const std::size_t> indexes, const Enough& enough);
  /// Runs all those cases, unless that proves costly. Returns whether it got through them.
  bool gather(std::span<const std::size_t> indexes);

  void stop_on(Stop stop) { tester_.context.stop = std::move(stop); }
  void add(const Trial& trial);
  /// Large ones are left out, so that memory does not grow with the size of the cases.
  [[nodiscard]] const std::deque<Trial>& trials() const { return trials_; }
  [[nodiscard]] std::size_t runs() const { return runs_; }
  /// Runs so far, where one that hit a limit counts as many.
  [[nodiscard]] std::size_t effort() const { return effort_; }
  /// What these runs showed about the problem.
  [[nodiscard]] const Caveats& caveats() const { return caveats_; }

 private:
  void tally(const Trial& trial);
  [[nodiscard]] const Trial* find(const std::string& input) const;
  std::optional<Trial> search_among(std::size_t count,
                                    const std::function<Reply<Case>(std::size_t)>& make,
                                    const Enough& enough);

  Tester tester_;
  Pace pace_;
  std::deque<Trial> trials_;
  std::unordered_map<std::string_view, const Trial*> by_input_;
  std::size_t kept_bytes_ = 0;
  std::size_t runs_ = 0;
  std::size_t effort_ = 0;
  Caveats caveats_;
};

/// The indexes of the problem's cases, the simplest first. With `than`, only of those that are
/// simpler. A pack has to generate its cases, so this gives up once its patience is over.
std::vector<std::size_t> simplest_cases(const Tester& tester, const std::string* than,
                                        std::chrono::milliseconds patience);

}  // namespace puri
