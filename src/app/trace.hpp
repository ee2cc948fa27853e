#pragma once

#include "app/submission.hpp"
#include "diagnose/run_samples.hpp"

namespace puri {

struct TraceRequest {
  /// With no name, the source's path tells. If it does not, the program is just run on `input`.
  ProblemChoice problem;
  ProgramChoice program;
  InputFile input;
  /// Run `input`, and not the source's last counterexample or the first sample.
  bool own_case = false;
};

struct TraceResult {
  enum class Origin { given, counterexample, sample };

  Submission submission;
  Origin origin = Origin::given;
  /// If the source does not compile, this has why, and there is no trace.
  SampleRuns refusal;
  std::optional<trace::Tracing> tracing;
  /// What the program should print, if that is known and it printed something else.
  std::optional<std::string> missed_answer;
};

TraceResult trace_file(const Session&, const TraceRequest&, const Client&);

/// The program's steps on its counterexample, beside those of the fixed program if there is one.
Sequel<std::optional<trace::Tracing>> trace_failure(const Toolbox& toolbox, const Tester& tester,
                                                    const SourceFile& source, const Case& test,
                                                    const std::optional<Fix>& fix);

}  // namespace puri
