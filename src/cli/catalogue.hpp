#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "judge/infer.hpp"
#include "pack/crew.hpp"
#include "problem/problem.hpp"

namespace puri {

/// A problem that a program can be judged on. One of the last two is set.
struct Subject {
  /// As the user gave it.
  std::string name;
  Task task;
  std::optional<Problem> built_in;
  std::shared_ptr<Crew> crew;
};

/// The problems that this command line can name. A built-in one wins a clash of ids, then those of
/// --packs, then the packs in the order in which they were added.
class Catalogue {
 public:
  explicit Catalogue(const Arguments& arguments) : arguments_(arguments) {}

  [[nodiscard]] std::vector<fs::path> pack_folders() const;

  /// Nothing for a built-in problem. Throws UsageError, with the nearest names, for an unknown one.
  [[nodiscard]] std::optional<PackProblem> pack_problem(const std::string& name) const;

  [[nodiscard]] FindProblem finder() const;
  /// The problem that a source's path names.
  [[nodiscard]] Inference infer(const fs::path& source) const;

 private:
  const Arguments& arguments_;
};

/// A user's own input for a problem, cleaned as `solve` would clean it.
std::string own_input(Console& console, const Subject& subject, const std::string& file);

}  // namespace puri
