#pragma once

#include <array>
#include <string>

#include "problems/problem.hpp"
#include "program/runner.hpp"

namespace puri {

/// UNSURE is a failure that puri has a reason of its own to doubt.
enum class Verdict { AC, WA, TLE, MLE, RE, OLE, CE, UNSURE };

inline constexpr std::array verdict_codes{"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE", "UNSURE"};

inline std::string verdict_code(Verdict verdict) {
  return verdict_codes.at(static_cast<std::size_t>(verdict));
}

/// One run of a program on one case.
struct Trial {
  Case test;
  Execution run;
  Verdict verdict = Verdict::AC;
  /// The program printed more than is kept.
  bool output_cut = false;
  /// Why it does not fail, though its output is not the answer. Such a case is set aside.
  Caveats excuse;

  [[nodiscard]] std::size_t bytes() const {
    return test.input.size() + test.answer.size() + run.output.size() + run.errors.size();
  }
  [[nodiscard]] bool failed() const { return verdict != Verdict::AC; }
  /// A failure that takes a whole limit's worth of time or memory to show.
  [[nodiscard]] bool is_costly() const {
    return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
  }
  [[nodiscard]] bool fails_like(const Trial& other) const {
    return verdict == other.verdict &&
           (verdict != Verdict::RE || run.crash.name == other.run.crash.name);
  }
};

/// Tries one program on cases of one problem. It may be used from several threads.
struct Tester {
  const Problem& problem;
  const Runner& runner;
  RunContext context;
  CaseFiles files;
  /// See RunRequest.
  std::optional<std::int64_t> most_cpu_ms;
  /// Otherwise a trial has only as much of the output as a report could show.
  bool keeps_all_output = false;

  /// Throws BrokenProblem if the problem cannot tell whether the output is right.
  [[nodiscard]] Trial run(Case test, Pace pace, const Stop& stop) const;
  [[nodiscard]] Trial run(Case test, Pace pace = Pace::fresh) const {
    return run(std::move(test), pace, context.stop);
  }
  [[nodiscard]] std::optional<Inspected> inspect(Inspection inspection, const Case& test) const;
};

}  // namespace puri
