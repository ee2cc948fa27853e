#include "pack/task.hpp"

#include <algorithm>

#include "pack/supply.hpp"
#include "pack/texts.hpp"
#include "shrink/unknown.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

std::string version_of(const PackProblem& problem) {
  std::vector<fs::path> files = entries_of(problem.folder);
  files.insert(files.end(), problem.references.begin(), problem.references.end());
  for (const auto& [name, path] : problem.headers) files.push_back(path);
  std::string state = std::to_string(problem.generated_cases.value_or(0));
  for (const fs::path& file : files) {
    std::error_code ignored;
    state += file.string() +
             std::to_string(fs::last_write_time(file, ignored).time_since_epoch().count());
  }
  return digest({state});
}

std::vector<Text> notes_of(Crew& crew) {
  const PackProblem& problem = crew.problem();
  std::vector<Text> notes = crew.notes();
  if (problem.references.empty()) notes.push_back(msg::no_reference());
  if (problem.special_judge && problem.checker.empty()) notes.push_back(msg::no_checker());
  return notes;
}

}  // namespace

Task task_of(const std::shared_ptr<Crew>& crew) {
  const PackProblem& problem = crew->problem();
  const auto supply = std::make_shared<Supply>(*crew);
  const auto& origins = supply->origins();
  return {
      .id = problem.id,
      .title = problem.title,
      .limits = problem.limits,
      .version = version_of(problem),
      .case_count = origins.size(),
      .sample_count = static_cast<std::size_t>(
          std::ranges::count(origins, CaseKind::sample, &Supply::Origin::kind)),
      .case_at = [crew, supply](std::size_t index) { return supply->case_at(index); },
      .answer =
          [crew](const std::string& input) {
            return crew->objection(input) ? std::nullopt : crew->solve(input);
          },
      .accepts = [crew](const Case& test,
                        const std::string& output) { return crew->accepts(test, output); },
      .simplify = simplify_unknown,
      .why_not_shrunk = [crew]() -> Text {
        if (crew->problem().output_only) return msg::no_input();
        if (crew->problem().references.empty()) return msg::shrinking_needs_reference();
        return crew->has_validator() ? Text() : msg::shrinking_needs_validator();
      },
      .notes = [crew] { return notes_of(*crew); },
  };
}

}  // namespace puri
