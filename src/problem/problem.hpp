#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/embedded.hpp"
#include "base/engine.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "doc/explanation.hpp"
#include "problem/task.hpp"

namespace puri {

enum class Size { small, max };

struct Statement {
  Text title;
  Text technique;
  Text story;
  Text input;
  Text output;
  /// What the judge promises.
  Text bounds;
  /// What `solve` takes beyond that.
  Text beyond;
};

/// What the judge needs of a problem. See Task for each part.
struct Judging {
  /// Designed from the problem's structure, in any order.
  std::vector<std::string> (*cases)(Random&);
  /// One random input for a diagnosis.
  std::string (*probe)(Random&);
  std::vector<std::string> (*simplify)(const std::string& input);
  std::vector<Measure> (*measure)(const std::string& input);
  std::vector<Mistake> (*mistakes)();
};

/// All that a folder of problems/ provides. A function that takes an input takes it clean: in
/// the judge's exact format, and known to be within the engine's limits.
struct Problem {
  Engine engine;
  Statement statement;
  Limits limits;
  /// samples/N.in, samples/N.out and solutions/*.
  EmbeddedFiles files;
  /// The answer by the plainest method, sharing no code with the engine.
  std::string (*oracle)(const std::string& input);
  /// A random input within the official bounds.
  std::string (*generate)(Random&, Size);
  doc::Explanation (*explain)(const std::string& input);
  /// Its edge cases need no answers: `lesson_of` adds the engine's.
  doc::Lesson (*lesson)();
  Judging judging;

  [[nodiscard]] const std::string& id() const { return engine.id(); }
};

/// Every built-in problem. The build generates this from the folders of problems/.
std::vector<Problem> problems();

struct Sample {
  std::string input;
  std::string output;
};

std::vector<Sample> samples_of(const Problem& problem);
doc::Lesson lesson_of(const Problem& problem);
Task task_of(const Problem& problem);

/// "1 ≤ K ≤ 1,000".
std::string bound_text(std::string_view name, const Range& range);

}  // namespace puri
