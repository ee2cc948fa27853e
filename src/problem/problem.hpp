#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/embedded.hpp"
#include "base/engine.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "doc/explanation.hpp"

namespace puri {

enum class Size { small, max };

/// What a C++ program may use on one case. Other languages get an allowance on top.
struct Limits {
  int time_ms;
  int memory_mb;
};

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

/// "1 ≤ K ≤ 1,000".
std::string bound_text(std::string_view name, const Range& range);

}  // namespace puri
