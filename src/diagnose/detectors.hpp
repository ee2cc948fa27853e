#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/finding.hpp"
#include "judge/evidence.hpp"
#include "judge/judge.hpp"
#include "judge/shrinking.hpp"
#include "judge/trial.hpp"
#include "problems/compare.hpp"
#include "problems/mistake.hpp"
#include "program/language.hpp"
#include "program/source_file.hpp"

// Each names one kind of mistake. investigate.cpp decides which of them to ask.

namespace puri {

// one_run.cpp: what one failing run shows by itself.
/// The run's crash, with the line that the sanitizers give where the runtime gave none.
Crash located_crash(const Trial& failure, const Crash& checked);

/// Only a wrong answer has one.
std::optional<Difference> difference_in(const Problem& problem, const Trial& failure);

Findings hints_on(const SourceFile& source, const Trial& failure, const Crash& checked);

// faults.cpp: faults that an inspection or a crash shows, and their names.
/// The first fault that an inspection of the same case finds, and that can be blamed for the
/// failure. It may be no crash. `passed` shows what the program also does when it is right.
Crash find_fault(const Tester& tester, const Trial& failure, std::span<const Trial> passed);

/// A fault from an inspection, in the reader's language. Nothing for one without a line, for a bare
/// signal, and for recursion.
std::optional<Finding> name_fault(const Crash& fault);

/// An index or a number that the runtime itself refused. `fault` may have the line.
std::optional<Finding> name_crash(const Language& language, const Execution& run,
                                  const Crash& fault);

/// `recursion-depth`, if the run or its inspection overflowed the stack.
std::optional<Finding> name_recursion(const Execution& run, const Crash& fault);

// generic_mistakes.cpp: the mistakes that any problem can have, which show in how a program fails.
/// The files that it uses in place of stdin and stdout, if allowing for them changes how it ends.
Findings uses_local_files(const Tester& tester, const SourceFile& source, const Trial& failure);

/// Prints one thing whatever it is given, or the answer amid other things.
Findings output_mistake(const Tester& tester, Evidence& evidence, const Trial& failure);

/// One of the problem's own mistakes that has symptoms.
std::optional<Finding> match_symptoms(const Tester& tester, const Evidence& evidence,
                                      const Trial& failure, const Crash& inspected);

// hot_spots.cpp: where the time of a timeout goes.
/// `slow-input` and `slow-output` if they take half the time, and last `hot-line` if another line
/// stands out.
Findings find_hot_spots(const Tester& tester, const Language& language, const Trial& timeout);

/// Whether they put the timeout down to input or output alone, and so not to the method.
bool blames_input_or_output(const Findings& hot_spots);

/// `timing` is `too-slow` or `endless-loop`. It gets the hot line, and whichever of them the other
/// makes wrong or needless is left out.
Findings with_hot_spots(std::optional<Finding> timing, Findings hot_spots);

// luck.cpp: a C or C++ program can be accepted in spite of a fault that the language leaves
// undefined.
/// The first fault that the checked build shows on a few of the cases that passed, from the
/// smallest to the largest. It gives up on runs that are slow. Throws Stopped.
Findings check_luck(const Tester& tester, const Examination& examination);

// models.cpp
struct ModelMatch {
  /// The mistake, and a hint if it leaves some failures unexplained. Empty if none can be named.
  Findings findings;
  /// Where the model that the program agrees with leaves the right method.
  std::optional<Divergence> divergence;
};

/// The one known mistake whose model agrees with the program on every probe. Failing that, the one
/// that accounts for the counterexample and for every case that it would get wrong.
ModelMatch match_model(const Tester& tester, Evidence& evidence, const Trial& failure);

// pattern.cpp
struct Observation {
  /// The same features, in the same order, for every case.
  std::vector<InputFeature> features;
  std::string answer;
  bool failed;
};

/// What every failing case has and the passing ones lack; empty if chance could explain it.
Text find_pattern(const std::vector<Observation>& observations);

// timeouts.cpp: telling a loop that never ends from a method that is too slow. A slow method takes
// longer and longer on the way to the limit, while a loop that is stuck goes from no time to all of
// it.
/// A pass that takes more than this part of the limit is a sign of a slow method.
inline constexpr std::int64_t notable_part_of_limit = 8;

/// Whether the cases that passed already show the time rising towards the limit.
bool time_was_rising(const Examination& examination);

/// `endless-loop` or `too-slow`, where the runs so far tell which.
std::optional<Finding> explain_timeout(const Examination& examination, const Evidence& evidence,
                                       const Shrunk& shrunk, bool has_growth);

}  // namespace puri
