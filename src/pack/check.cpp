#include "pack/check.hpp"

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/judge.hpp"
#include "pack/task.hpp"
#include "pack/texts.hpp"

namespace puri {
namespace {

// The verdict of one of the problem's own solutions; nothing if it cannot be built.
std::optional<Judgement> try_solution(const Workshop& workshop, const Task& task, Crew& crew,
                                      const fs::path& file) {
  const Program* program = crew.program(file);
  if (program == nullptr) return std::nullopt;
  return judge_built(workshop, task, {file, program->language}, *program,
                     {.verdict_only = true, .remember = false});
}

Text failure_of(const Judgement& judgement) {
  const std::string input =
      replace_all(trim(judgement.counterexample->test.input.substr(0, 200)), "\n", " / ");
  return msg::reference_fails(verdict_code(judgement.verdict), printable(input));
}

}  // namespace

std::vector<Text> check_problem(const Workshop& workshop, const PackProblem& problem) {
  const auto crew = std::make_shared<Crew>(workshop, problem);
  const Task task = task_of(crew);
  std::vector<Text> faults;
  const auto fault = [&](const fs::path& file, const Text& text) {
    faults.push_back(msg::about_file(shown(file.filename()), text));
  };
  std::vector<fs::path> solutions = problem.references;
  solutions.insert(solutions.end(), problem.rejected.begin(), problem.rejected.end());
  crew->prepare(solutions);
  try {
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      const auto judgement = try_solution(workshop, task, *crew, solutions[i]);
      const bool should_pass = i < problem.references.size();
      if (!judgement || (judgement->verdict == Verdict::AC) == should_pass) continue;
      fault(solutions[i], should_pass ? failure_of(*judgement) : msg::rejected_passes());
    }
  } catch (const SystemError& error) {
    // If a part is broken, its note below says the same.
    if (task.notes().empty()) faults.push_back(error.text);
  }
  if (problem.validator.empty() && !problem.output_only) faults.push_back(msg::has_no_validator());
  for (const Text& note : task.notes()) faults.push_back(note);
  return faults;
}

}  // namespace puri
