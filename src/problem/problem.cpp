#include "problem/problem.hpp"

#include <algorithm>
#include <memory>

#include "shrink/shrink.hpp"

namespace puri {

std::vector<Sample> samples_of(const Problem& problem) {
  std::vector<Sample> samples;
  while (true) {
    const std::string stem = "samples/" + std::to_string(samples.size() + 1);
    const auto input = find_file(problem.files, stem + ".in");
    if (!input) return samples;
    samples.push_back(
        {std::string(*input), std::string(find_file(problem.files, stem + ".out").value())});
  }
}

doc::Lesson lesson_of(const Problem& problem) {
  doc::Lesson lesson = problem.lesson();
  for (doc::EdgeCase& edge : lesson.edge_cases)
    edge.answer = solve_text(problem.engine, edge.input);
  return lesson;
}

Task task_of(const Problem& problem) {
  constexpr std::size_t probe_count = 1500;
  const Engine& engine = problem.engine;
  const auto samples = samples_of(problem);
  Random random(1);
  std::vector<std::string> designed = problem.judging.cases(random);
  std::ranges::sort(designed, is_simpler);
  designed.erase(std::unique(designed.begin(), designed.end()), designed.end());

  auto cases = std::make_shared<std::vector<Case>>();
  for (const Sample& sample : samples) {
    cases->push_back({sample.input, sample.output, CaseKind::sample});
    std::erase(designed, sample.input);
  }
  for (const std::string& input : designed) {
    cases->push_back({input, solve_text(engine, input) + "\n", CaseKind::designed});
  }
  return {
      .id = problem.id(),
      .title = problem.statement.title,
      .limits = problem.limits,
      .case_count = cases->size(),
      .sample_count = samples.size(),
      .case_at = [cases](std::size_t index) { return cases->at(index); },
      .answer =
          [engine](const std::string& input) {
            return is_valid(engine, input) ? std::optional(solve_text(engine, input) + "\n")
                                           : std::nullopt;
          },
      .simplify = [simpler = problem.judging.simplify](
                      const std::string& input) { return as_candidates(simpler(input)); },
      .measure = problem.judging.measure,
      .probes =
          [probe = problem.judging.probe] {
            Random choices(2);
            std::vector<std::string> inputs(probe_count);
            for (std::string& input : inputs) input = probe(choices);
            return inputs;
          },
      .mistakes = problem.judging.mistakes(),
  };
}

std::string bound_text(std::string_view name, const Range& range) {
  return grouped(range.min) + " ≤ " + std::string(name) + " ≤ " + grouped(range.max);
}

}  // namespace puri
