#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "repair/mutant_runner.hpp"

namespace puri::hunt {

using repair::Behaviour;

/// Runs a program on many inputs at once, and counts what its lines do. It is not as faithful as a
/// judge's run, so what it shows only chooses the inputs that deserve one.
class Watcher {
 public:
  /// The first two must outlive it. It is tried on a few of the cases, which the program is known
  /// to pass. If it cannot be watched, it is run as it is, and nothing is counted.
  Watcher(const Toolbox& toolbox, const Tester& tester, SourceFile source,
          std::span<const Case> cases, const Stop& stop);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  [[nodiscard]] std::vector<Behaviour> run(std::span<const std::string> inputs,
                                           std::int64_t most_us, const Stop& stop) const;

  [[nodiscard]] const SourceFile& source() const { return source_; }
  [[nodiscard]] bool can_run() const { return runner_.has_value(); }
  [[nodiscard]] bool counts_lines() const { return counts_lines_; }
  /// What a run on one of those cases took.
  [[nodiscard]] std::int64_t usual_us() const { return usual_us_; }

 private:
  bool passes(std::span<const Case> cases, const Stop& stop);

  SourceFile source_;
  repair::Task task_;
  std::optional<repair::MutantRunner> runner_;
  bool counts_lines_ = true;
  std::int64_t usual_us_ = 0;
};

/// Whether a run ended well, with an output that is beyond doubt.
bool is_right(const Problem& problem, const std::string& input, const std::string& answer,
              const Behaviour& run, const RunContext& context);

/// The statements that it ran.
std::int64_t steps_of(const Behaviour& behaviour);

}  // namespace puri::hunt
