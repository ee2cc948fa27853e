#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "judge/trial.hpp"
#include "program/compile_errors.hpp"

// The first stage: from cases to a verdict.
namespace puri {

/// What a verdict rests on: only samples, no case of the largest size, or such a case too.
enum class Coverage { samples, small, full };

/// What a hunt tried after the usual cases.
struct Hunted {
  /// Small inputs on which the program agreed with the reference.
  std::size_t inputs = 0;
  /// Families of inputs that make some methods slow.
  std::size_t families = 0;
};

/// What even an online judge would tell.
struct Ruling {
  Verdict verdict = Verdict::AC;
  /// For RE, the crash's name.
  std::string reason;
  /// For CE, the compiler's text, and the places in the source that it names.
  std::string compiler_text;
  std::vector<CompileError> compile_errors;
  /// The cases run to reach the verdict, by kind. One that a generator repeats counts once.
  std::map<CaseKind, std::size_t> cases;
  /// The most that one case took.
  std::int64_t time_ms = 0;
  std::int64_t memory_kb = 0;
  /// The program gave different results for one input.
  bool unstable = false;
  /// It ran on a case as large as the problem allows.
  bool full_size = false;
  Hunted hunted;

  [[nodiscard]] std::size_t cases_run() const;
  [[nodiscard]] Coverage coverage() const;
  /// Passing the samples is no acceptance.
  [[nodiscard]] bool passed_only_samples() const {
    return verdict == Verdict::AC && coverage() == Coverage::samples;
  }
  /// Adds a trial to the count and the peaks.
  void count(const Trial& trial);
  /// Takes the verdict from a failure, unless an earlier one has given it.
  void convict(const Trial& failure);
};

struct Examination {
  Ruling ruling;
  /// The first case that convicts the program, or else the first on which it failed in doubt.
  std::optional<Trial> failure;
  Trust::Level trust = Trust::Level::sound;
  /// Those before it that are small enough to keep as evidence.
  std::vector<Trial> passed;
  /// Which of the problem's cases were at full size and passed.
  std::vector<std::size_t> passed_at_full_size;
  std::int64_t slowest_pass_ms = 0;
  /// False if the program behaved differently by the shortcut, so that every case was run afresh.
  bool shortcut_is_sound = true;
  /// The hashes of the inputs that were run.
  std::unordered_set<std::size_t> inputs;
  Findings notes;
  Caveats caveats;
};

/// An input that is tried before the problem's cases.
struct SavedInput {
  std::string text;
  /// See `Case`.
  std::optional<std::uint64_t> made_from;
  std::string source;
  /// If the user gave one.
  std::optional<std::string> answer;
  /// It is the last counterexample, and not a case that the user saved.
  bool is_retry = false;
};

/// Runs the valid ones of `first_inputs` and then the problem's cases, up to the first that fails.
/// Throws BrokenProblem if no case could be used, and Stopped.
Examination run_cases(const Tester& tester, const std::vector<SavedInput>& first_inputs = {});

/// Says why a failure is in doubt.
Finding note_of_doubt(const Trust& trust);

/// What a run shows about the way in which it was confined.
Findings notes_on(const Execution& run);

}  // namespace puri
