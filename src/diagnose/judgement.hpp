#pragma once

#include <optional>

#include "base/finding.hpp"
#include "diagnose/growth.hpp"
#include "judge/judge.hpp"
#include "problems/compare.hpp"
#include "system/files.hpp"

namespace puri {

/// An input that breaks the program, and what the program did with it.
struct Counterexample {
  Case test;
  std::string output;
  /// The program printed more than is kept.
  bool output_cut = false;
  std::optional<Difference> difference;
  std::string errors;
  Crash crash;
  /// No simpler input that was tried fails in the same way.
  bool shrunk = false;
  /// The size of the smallest of the problem's own cases that failed; 0 if it was not looked for.
  std::size_t words_before_shrinking = 0;
  /// Where a copy of the input is kept, if one is.
  fs::path saved_at;
  /// The next judgement of this source will try it first.
  bool will_retry = false;
};

/// The verdict on one program and what the diagnosis found, before a report leaves out what was not
/// asked for.
struct Judgement {
  Ruling ruling;
  std::optional<Counterexample> counterexample;
  Findings findings;
  /// Where the model of the named mistake leaves the right method.
  std::optional<Divergence> divergence;
  std::optional<Growth> growth;
  /// Stopped after the verdict was known, so the rest is the best so far.
  bool interrupted = false;
  /// Some of the work after the verdict ran out of its budget, or met trouble with the machine.
  bool cut_short = false;
};

/// What a later stage adds to a judgement.
template <class Value>
struct Sequel {
  Value value{};
  Findings notes;
  /// These two are as in a judgement.
  bool interrupted = false;
  bool cut_short = false;
};

}  // namespace puri
