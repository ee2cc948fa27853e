#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/trial.hpp"

// The first stage: from cases to a verdict.
namespace puri {

/// What even an online judge would tell.
struct Ruling {
  Verdict verdict = Verdict::AC;
  /// For RE, the crash's name.
  std::string reason;
  /// For CE, the compiler's text.
  std::string compiler_text;
  /// The cases run to reach the verdict, by kind. One that a generator repeats counts once.
  std::map<CaseKind, std::size_t> cases;
  /// The most that one case took.
  std::int64_t time_ms = 0;
  std::int64_t memory_kb = 0;
  /// The program gave different results for one input.
  bool unstable = false;
  /// It ran on a case as large as the problem allows.
  bool full_size = false;

  [[nodiscard]] std::size_t cases_run() const;
  /// Adds a trial to the count and the peaks. The first that fails decides the verdict.
  void count(const Trial& trial);
};

struct Examination {
  Ruling ruling;
  /// The first case that failed.
  std::optional<Trial> failure;
  /// Those before it that are small enough to keep as evidence.
  std::vector<Trial> passed;
  /// Which of the problem's cases were at full size and passed.
  std::vector<std::size_t> passed_at_full_size;
  std::int64_t slowest_pass_ms = 0;
  /// False if the program behaved differently by the shortcut, so that every case was run afresh.
  bool shortcut_is_sound = true;
  Findings notes;
  Caveats caveats;
};

/// An input that is tried before the problem's cases.
struct SavedInput {
  std::string text;
  /// See `Case`.
  std::optional<std::uint64_t> made_from;
};

/// Runs the valid ones of `first_inputs` and then the problem's cases, up to the first that fails.
/// Throws BrokenProblem if no case could be used, and Stopped.
Examination run_cases(const Tester& tester, const std::vector<SavedInput>& first_inputs = {});

/// What a run shows about the way in which it was confined.
Findings notes_on(const Execution& run);

}  // namespace puri
