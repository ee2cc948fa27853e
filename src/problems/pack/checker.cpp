#include "problems/pack/checker.hpp"

#include <algorithm>

#include "problems/compare.hpp"
#include "problems/reals.hpp"
#include "program/calling.hpp"

namespace puri {
namespace {

Response ask_checker(const PackPrograms& programs, std::string_view input, std::string_view output,
                     std::string_view answer, const RunContext& context) {
  const fs::path& file = programs.files.checker;
  Reply<Execution> run =
      programs.run({.file = file,
                    .arguments = {"input", "output", "answer"},
                    .scratch = {{"input", input}, {"output", output}, {"answer", answer}}},
                   context);
  if (!run.ok()) return run;
  const Execution& checker = run.value;
  if (checker.clean()) return {};
  // An interpreter also exits with 1 when the checker itself crashes.
  const bool rejects = checker.crash.kind == CrashKind::exit_status && checker.exit_code <= 2;
  return rejects ? rejected() : failure_of(programs.files, file, checker);
}

}  // namespace

Response check_output(const PackPrograms& programs, const Case& test, const std::string& output,
                      const RunContext& context) {
  const ProblemFiles& files = programs.files;
  if (files.checker.empty() && programs.parameters()) {
    return same_result(test.answer, output, files.tolerance.value_or(usual_tolerance)) ? Response()
                                                                                       : rejected();
  }
  if (files.checker.empty()) {
    const bool right = files.tolerance > 0 ? close_enough(test.answer, output, *files.tolerance)
                                           : same_output(test.answer, output);
    return right ? Response() : rejected();
  }
  // Some checkers are strict about the whitespace that a judge ignores, even in the answer. The
  // format's own runner gives them no last line end, while others were written to expect one.
  const std::string given = tidied(output);
  const std::string right = tidied(test.answer);
  Response bare = ask_checker(programs, test.input, trim_end(given), trim_end(right), context);
  if (bare.ok()) return bare;
  Response ended = ask_checker(programs, test.input, given, right, context);
  return ended.status == Status::broken ? bare : ended;
}

bool only_adds_quotes(std::string_view result, std::string_view stored) {
  return trim(result) == '"' + std::string(trim(stored)) + '"';
}

bool answers_agree(const PackPrograms& programs, const Case& test, const std::string& output,
                   const RunContext& context) {
  if (same_words(test.answer, output)) return true;
  if (programs.parameters() && only_adds_quotes(output, test.answer)) return true;
  const ProblemFiles& files = programs.files;
  const auto is_close = [](const NumberPair& pair) { return is_near(pair, {.drops_point = true}); };
  const auto pairs = files.forgives_reals && !files.tolerance ? differing_reals(test.answer, output)
                                                              : std::nullopt;
  return (pairs && std::ranges::all_of(*pairs, is_close)) ||
         check_output(programs, test, output, context).status != Status::rejected;
}

}  // namespace puri
