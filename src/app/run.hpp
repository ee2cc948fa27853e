#pragma once

#include "app/submission.hpp"
#include "diagnose/run_samples.hpp"

namespace puri {

struct RunFileRequest {
  /// With no name, the source's path tells. If it does not, the program is just run on `input`.
  ProblemChoice problem;
  ProgramChoice program;
  InputFile input;
  /// Run `input` in place of the problem's samples.
  bool own_case = false;
  /// Also keep it as a saved case.
  bool save = false;
  /// If not empty, the file with the answer to `input`.
  fs::path expected;
};

struct RunFileResult {
  Submission submission;
  SampleRuns runs;
  /// There was an answer to compare the output with.
  bool compared = true;
};

RunFileResult run_file(const Session&, const RunFileRequest&, const Client&);

}  // namespace puri
