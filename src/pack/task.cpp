#include "pack/task.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "judge/judge.hpp"
#include "pack/texts.hpp"
#include "shrink/unknown.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

constexpr std::size_t largest_fixed_case = 32 << 20;

// Where one case comes from.
struct Origin {
  FixedCase source;
  CaseKind kind;
  /// Empty for a file, or a single generator.
  std::string seed;
};

std::vector<Origin> origins_of(const PackProblem& problem) {
  if (problem.output_only) return {{{}, CaseKind::sample}};
  std::vector<Origin> origins;
  const bool can_answer = !problem.references.empty();
  for (const FixedCase& test : problem.fixed) {
    if (can_answer || !test.answer.empty())
      origins.push_back({test, is_sample(test) ? CaseKind::sample : CaseKind::fixed});
  }
  const std::size_t generators = can_answer ? problem.generators.size() : 0;
  for (std::size_t i = 0; generators > 0 && i < std::max(problem.generated_cases, generators);
       ++i) {
    origins.push_back({{problem.generators[i % generators]},
                       CaseKind::generated,
                       std::to_string(i / generators + 1)});
  }
  for (const FixedCase& test : problem.single_generators) {
    if (can_answer || !test.answer.empty()) origins.push_back({test, CaseKind::generated});
  }
  return origins;
}

std::optional<Case> make_case(Crew& crew, const Origin& origin) {
  const PackProblem& problem = crew.problem();
  const auto& [file, answer_file] = origin.source;
  const bool is_program = origin.kind == CaseKind::generated;
  const fs::path reference =
      answer_file.empty() && !problem.references.empty() ? problem.references.front() : "";
  crew.prepare({problem.validator, problem.checker, reference, is_program ? file : ""});

  auto input = file.empty() ? ""
               : is_program ? crew.generate(file, origin.seed)
                            : read_file(file, largest_fixed_case);
  if (!input) return std::nullopt;
  if (contains(*input, "\r\n")) input = replace_all(*input, "\r\n", "\n");
  // Stray whitespace is forgiven, as the format's own runner forgives it.
  if (const auto objection = file.empty() ? std::nullopt : crew.objection(*input);
      objection && crew.objection(*(input = tidied(*input)))) {
    crew.note(file, origin.seed.empty() ? msg::invalid_case(*objection)
                                        : msg::invalid_seed(origin.seed, *objection));
    return std::nullopt;
  }
  auto answer = answer_file.empty()
                    ? crew.solve(*input, shown(file.filename()) +
                                             (origin.seed.empty() ? "" : " " + origin.seed))
                    : read_file(answer_file, largest_fixed_case);
  if (!answer) return std::nullopt;
  return Case{std::move(*input), std::move(*answer), origin.kind};
}

std::string version_of(const PackProblem& problem) {
  std::vector<fs::path> files = entries_of(problem.folder);
  files.insert(files.end(), problem.references.begin(), problem.references.end());
  for (const auto& [name, path] : problem.headers) files.push_back(path);
  std::string state;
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

// The verdict of one of the problem's own solutions; nothing if it cannot be built.
std::optional<Judgement> try_solution(const Workshop& workshop, const Task& task, Crew& crew,
                                      const fs::path& file) {
  const Program* program = crew.program(file);
  if (program == nullptr) return std::nullopt;
  return judge_built(workshop, task, {file, program->language}, *program,
                     {.verdict_only = true, .remember = false});
}

}  // namespace

std::string tidied(std::string_view input) {
  std::string text;
  for (const std::string& line : split(trim_end(input), '\n'))
    text.append(trim_end(line)).append("\n");
  return text;
}

Task task_of(const std::shared_ptr<Crew>& crew) {
  const PackProblem& problem = crew->problem();
  const auto origins = origins_of(problem);
  return {
      .id = problem.id,
      .title = problem.title,
      .limits = problem.limits,
      .version = version_of(problem),
      .case_count = origins.size(),
      .sample_count =
          static_cast<std::size_t>(std::ranges::count(origins, CaseKind::sample, &Origin::kind)),
      .case_at = [crew, origins](std::size_t index) -> std::optional<Case> {
        try {
          return make_case(*crew, origins.at(index));
        } catch (const UsageError& unreadable) {
          crew->note(origins[index].source.file, unreadable.text);
          return std::nullopt;
        }
      },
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
      fault(solutions[i], should_pass ? msg::reference_fails(verdict_code(judgement->verdict),
                                                             judgement->cases_run())
                                      : msg::rejected_passes());
    }
  } catch (const SystemError& error) {
    faults.push_back(error.text);
  }
  if (problem.validator.empty() && !problem.output_only)
    faults.push_back(msg::shrinking_needs_validator());
  for (const Text& note : notes_of(*crew)) faults.push_back(note);
  return faults;
}

}  // namespace puri
