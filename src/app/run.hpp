#pragma once

#include "app/submission.hpp"
#include "diagnose/run_samples.hpp"

namespace puri {

struct TypedCase {
  InputFile input;
  /// If it is blank, the reference gives the answer, if it can.
  std::string answer;
};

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
  /// The client is to hear if there is nothing to compare the output with.
  bool wants_answer = true;
  /// If there are any, they run in place of the samples and of `input`.
  std::vector<TypedCase> typed_cases;
};

struct RunFileResult {
  Submission submission;
  SampleRuns runs;
  /// There was an answer to compare the output with.
  bool compared = true;
  /// For each run, its place among the typed cases. The client hears why any other was left out.
  std::vector<std::size_t> typed_places;
};

/// A request's program, ready to build, and the problem that it is for.
struct ProgramOnProblem {
  SourceFile source;
  std::shared_ptr<const Problem> problem;
  /// If not, the problem has no more than the request gives it.
  bool is_known = false;
};

ProgramOnProblem program_on_problem(const Session&, const RunFileRequest&, const Client&);

/// Many of a pack's problems have no samples. Throws BrokenProblem if there is no case at all.
Reply<std::vector<Case>> samples_or_first_cases(const Problem& problem, const RunContext& context);

RunFileResult run_file(const Session&, const RunFileRequest&, const Client&);

}  // namespace puri
