#include "pack/checker.hpp"

#include "problem/compare.hpp"

namespace puri {

Response check_output(const PackPrograms& programs, const Case& test, const std::string& output,
                      const RunContext& context) {
  const ProblemFiles& files = programs.files;
  if (files.checker.empty()) {
    const bool right = files.tolerance ? close_enough(test.answer, output, *files.tolerance)
                                       : same_output(test.answer, output);
    return right ? Response() : rejected();
  }
  // Some checkers are strict about the whitespace that a judge ignores, even in the answer.
  const std::string given = tidied(output);
  const std::string right = tidied(test.answer);
  const Reply<Execution> run =
      programs.run({.file = files.checker,
                    .arguments = {"input", "output", "answer"},
                    .scratch = {{"input", test.input}, {"output", given}, {"answer", right}}},
                   context);
  if (!run.ok()) return run;
  const Execution& checker = run.value;
  if (checker.clean()) return {};
  // An interpreter also exits with 1 when the checker itself crashes.
  const bool rejects = checker.crash.kind == CrashKind::exit_status && checker.exit_code <= 2;
  return rejects ? rejected() : failure_of(files, files.checker, checker);
}

}  // namespace puri
