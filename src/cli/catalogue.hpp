#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "judge/infer.hpp"
#include "problem/problem.hpp"

namespace puri {

/// A problem that a program can be judged on.
struct Subject {
  Task task;
  /// Only a built-in problem has an explanation.
  std::optional<Problem> built_in;
};

/// The problems that this command line can name.
class Catalogue {
 public:
  [[nodiscard]] FindProblem finder() const;
  /// The problem that a source's path names.
  [[nodiscard]] Inference infer(const fs::path& source) const;
};

/// A user's own input for a problem, cleaned as `solve` would clean it.
std::string own_input(Console& console, const Subject& subject, const std::string& file);

}  // namespace puri
