#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace puri {

struct Inference {
  /// The known problems that the path may mean. One, if all is well.
  std::vector<std::string> candidates;
  /// What looks like a problem's number, if no known problem does.
  std::string unknown_number;
  /// The other judge's name that the path has, if any.
  std::string other_site;
};

/// The id of the problem with this number or name, if it is known.
using FindProblem = std::function<std::optional<std::string>(const std::string&)>;

/// What a source is, as far as its text tells.
enum class Form { unknown, function, program };
/// It is called only where a bare number may be one of Programmers'.
using FindForm = std::function<Form()>;

/// The known problems that a bare number may mean: Baekjoon's for a program, and Programmers' for a
/// function.
std::vector<std::string> problems_numbered(const std::string& number, const FindProblem& find,
                                           const FindForm& form);

/// Reads the problem from a file's name, or from the folders just above it.
Inference infer_problem(const std::filesystem::path& path, const FindProblem& find,
                        const FindForm& form);

/// Whether a name is that of another judge and nothing more.
bool names_other_site(const std::string& name);

/// Why an inference did not come to one problem.
Text why_unclear(const Inference& inference);

}  // namespace puri
