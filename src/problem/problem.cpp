#include "problem/problem.hpp"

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

std::string bound_text(std::string_view name, const Range& range) {
  return grouped(range.min) + " ≤ " + std::string(name) + " ≤ " + grouped(range.max);
}

}  // namespace puri
