#pragma once

#include <memory>
#include <optional>
#include <string>

#include "judge/infer.hpp"
#include "problem/problem.hpp"

namespace puri {

/// A problem that a program can be judged on.
struct Subject {
  Task task;
  /// Only a built-in problem has an explanation.
  std::optional<Problem> built_in;
};

/// Throws UsageError, with the nearest names, for an unknown problem.
Subject subject_named(const std::string& name);

/// The problem that a source's path names.
Inference infer(const fs::path& source);
/// Why an inference did not come to one problem.
Text why_unclear(const Inference& inference);

}  // namespace puri
