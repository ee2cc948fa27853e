#include "problems/pack/tutor.hpp"

#include "base/unicode.hpp"
#include "problems/lesson/narration.hpp"
#include "problems/pack/statement.hpp"
#include "problems/solution.hpp"

namespace puri {
namespace {

lesson::Script script_of(const ProblemFiles& files) {
  return {read_case_file(files.models.at("python"), largest_source),
          read_case_file(files.captions, lesson::largest_file)};
}

std::vector<doc::Checkpoints> declared_checkpoints(const PackPrograms& programs,
                                                   const Words& inputs, const RunContext& context) {
  try {
    return lesson::follow(programs.toolbox, script_of(programs.files), inputs, context);
  } catch (const UsageError& fault) {
    throw BrokenProblem({}, {flaw_in(programs.files, programs.files.captions, fault.text)});
  }
}

doc::Explanation explain_by_captions(const PackPrograms& programs, const std::string& input,
                                     const RunContext& context) {
  const ProblemFiles& files = programs.files;
  try {
    doc::Explanation explanation =
        lesson::narrate(programs.toolbox, script_of(files), input, context);
    explanation.idea = files.write_up->lesson.idea;
    explanation.proof = files.write_up->lesson.proof;
    explanation.cost = files.write_up->lesson.cost;
    return explanation;
  } catch (const UsageError& fault) {
    throw BrokenProblem({}, {flaw_in(files, files.captions, fault.text)});
  }
}

}  // namespace

const FixedCase* edge_case_named(const ProblemFiles& files, const std::string& name) {
  const auto found = std::ranges::find_if(files.fixed, [&](const FixedCase& test) {
    return test.file.filename() == "testcase_" + name + ".in" && !test.answer.empty();
  });
  return found == files.fixed.end() ? nullptr : &*found;
}

Tutor tutor_of(const PackPrograms& programs) {
  const ProblemFiles& files = programs.files;
  const lesson::WriteUp& write_up = *files.write_up;
  Tutor tutor{write_up.input, statement_of(files).samples, {}, write_up.lesson};
  if (!files.captions.empty() && files.models.contains("python")) {
    tutor.explain = std::bind_front(explain_by_captions, std::cref(programs));
    tutor.checkpoints = std::bind_front(declared_checkpoints, std::cref(programs));
  }
  for (const auto& [name, what] : write_up.edge_cases) {
    const FixedCase* test = edge_case_named(files, name);
    if (test == nullptr) continue;
    const auto [input, answer] = sample_of(*test);
    tutor.lesson.edge_cases.push_back(
        {what, printable_lines(input), printable_lines(trim_end(answer))});
  }
  for (const SolutionFile& solution : solution_files) {
    const auto model = files.models.find(std::string(solution.language));
    if (model == files.models.end()) continue;
    tutor.solutions.push_back(listing_of(solution, printable_lines(content_of(model->second))));
  }
  return tutor;
}

}  // namespace puri
