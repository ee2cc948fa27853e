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

/// Traces the judgement's counterexample, beside the mended program if there is a fix. Whatever
/// becomes of that, the judgement stands.
void add_tracing(const Toolbox& toolbox, const Tester& tester, const SourceFile& source,
                 Judgement& judgement);

}  // namespace puri
