#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/diagnosis.hpp"
#include "judge/trial.hpp"

namespace puri {

struct Judgement {
  std::string problem;
  Text title;
  fs::path source;
  std::string language;
  std::string language_label;
  Verdict verdict = Verdict::AC;
  /// The cases run to reach the verdict, by kind.
  std::map<CaseKind, std::size_t> cases;
  std::int64_t time_ms = 0;
  std::int64_t memory_kb = 0;
  Limits limits{};
  bool sandbox = false;

  std::optional<Trial> counterexample;
  /// Whether no simpler input that was tried fails in the same way.
  bool fully_shrunk = false;
  /// The size of the smallest of the task's own cases that failed; 0 if that was not looked for.
  std::size_t words_before_shrinking = 0;
  /// Where the counterexample is kept.
  fs::path saved_at;
  bool will_retry = false;
  std::optional<Diagnosis> diagnosis;
  Text pattern;
  /// The compiler's text, or the crash's name and line.
  Text message;
  /// About the source and the problem. They give nothing away.
  std::vector<Text> notes;
  /// About the counterexample.
  std::vector<Text> hints;
  /// The program gave different results for one input.
  bool unstable = false;
  /// Stopped after the verdict was known, so the rest is the best so far.
  bool interrupted = false;

  [[nodiscard]] std::size_t cases_run() const;
};

struct JudgeOptions {
  /// Tried before the task's cases. Those that are not valid are passed over.
  std::vector<std::string> first_inputs;
  /// See `Runner::input_file`.
  std::string input_file;
  /// Stop at the verdict: no shrinking and no diagnosis.
  bool verdict_only = false;
  /// Keep the counterexample in a file.
  bool remember = true;
  /// Try the one that was kept last time first.
  bool retry = true;
};

/// Throws Stopped if the workshop stops before the verdict is known.
Judgement judge(const Workshop& workshop, const Task& task, const SourceFile& source,
                const JudgeOptions& options);

/// The same for a program that is built.
Judgement judge_built(const Workshop& workshop, const Task& task, const SourceFile& source,
                      const Program& program, const JudgeOptions& options);

/// A judgement with all that is known before any case is run.
Judgement begin_judgement(const Task& task, const SourceFile& source, const Program& program);
/// Adds a trial to the judgement's count, peaks and notes.
void count_trial(Judgement& judgement, const Trial& trial);

/// Whether this kernel has both Landlock and seccomp.
bool has_sandbox();

}  // namespace puri
