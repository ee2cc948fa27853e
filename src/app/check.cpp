#include "app/check.hpp"

#include "app/submission.hpp"
#include "app/texts.hpp"
#include "judge/judge.hpp"
#include "pack/lookup.hpp"
#include "pack/problem.hpp"
#include "pack/programs.hpp"
#include "program/sandbox_runner.hpp"

namespace puri {
namespace {

// What is wrong with the result of one of the problem's own solutions, if anything.
Text fault_of(const Examination& examination, bool should_pass) {
  if (!should_pass) return examination.failure ? Text() : msg::rejected_passes();
  if (!examination.failure) return {};
  const Trial& failure = *examination.failure;
  const std::string input = replace_all(shortened(trim(failure.test.input), 200), "\n", " / ");
  return msg::reference_fails(verdict_code(failure.verdict), printable(input));
}

std::vector<Text> faults_of(const Toolbox& toolbox, const ProblemFiles& files,
                            const RunContext& context) {
  const auto problem = problem_of_files(toolbox, files);
  const PackPrograms programs(toolbox, files);
  std::vector<fs::path> solutions = files.references;
  solutions.insert(solutions.end(), files.rejected.begin(), files.rejected.end());
  programs.prepare(solutions, context);

  std::vector<Text> faults;
  Caveats caveats = problem->caveats();
  try {
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      const Reply<Program>& program = programs.program(solutions[i], context);
      add_caveats(caveats, program.caveats);
      if (!program.ok()) continue;
      const SandboxRunner runner(toolbox, program.value, files.limits);
      const Examination examination = run_cases({*problem, runner, context});
      add_caveats(caveats, examination.caveats);
      if (const Text fault = fault_of(examination, i < files.references.size()); !fault.empty())
        faults.push_back(flaw_in(files, solutions[i], fault).text);
    }
  } catch (const BrokenProblem& error) {
    if (!error.headline.empty()) faults.push_back(error.headline);
    add_caveats(caveats, error.caveats);
  } catch (const SystemError& error) {
    faults.push_back(error.text);
  }
  if (files.validator.empty() && files.format.empty() && !files.output_only)
    faults.push_back(msg::has_no_validator());
  for (const Caveat& caveat : caveats) faults.push_back(caveat.text);
  return faults;
}

}  // namespace

std::size_t check_problems(const Session& session, const CheckRequest& request,
                           const Client& client) {
  const Toolbox& toolbox = toolbox_for(session, client);
  const Catalogue catalogue = session.catalogue();
  std::size_t checked = 0;
  std::size_t faulty = 0;
  for_each_problem(existing_folder(request.folder), [&](ProblemFiles files) {
    files.generated_cases = request.generated_cases;
    const CheckedProblem result{files.id, files.references.size(), files.rejected.size(),
                                faults_of(toolbox, catalogue.with_headers(files), client.context)};
    ++checked;
    faulty += result.faults.empty() ? 0 : 1;
    request.on_checked(result);
  });
  if (checked == 0) throw UsageError(msg::nothing_to_check(shown(request.folder)));
  return faulty;
}

}  // namespace puri
