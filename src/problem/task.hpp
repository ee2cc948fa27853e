#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "problem/mistake.hpp"
#include "shrink/shrink.hpp"

namespace puri {

/// What a C++ program may use on one case. Other languages get an allowance on top.
struct Limits {
  int time_ms;
  int memory_mb;
};

/// An `unanswered` case takes any output: it can show only a crash or a broken limit.
enum class CaseKind { saved, sample, designed, fixed, generated, unanswered };

struct Case {
  std::string input;
  std::string answer;
  CaseKind kind = CaseKind::generated;
};

/// Something about an input that may explain which cases fail: a size, or a yes or no.
struct Measure {
  /// "M" for a size; "A equals B" for a yes or no.
  Text name;
  std::int64_t value;
  bool is_size = true;

  static Measure fact(const Text& sentence, bool holds) { return {sentence, holds ? 1 : 0, false}; }
};

/// What `Task::accepts` throws when it cannot tell.
struct CheckerFailed : SystemError {
  using SystemError::SystemError;
};

/// All that the judge knows of a problem, built in or not. Every function may be called from
/// several threads at once.
struct Task {
  std::string id;
  Text title;
  Limits limits;
  /// Changes whenever a verdict could, so that stored results are not reused.
  std::string version;

  /// The samples come first, then the others from small to large.
  std::size_t case_count = 0;
  std::size_t sample_count = 0;
  /// Nothing if that case turned out to be unusable.
  std::function<std::optional<Case>(std::size_t)> case_at;
  /// The answer to any input; nothing if it is not valid.
  std::function<std::optional<std::string>(const std::string& input)> answer;
  /// Empty for the usual comparison with the answer.
  std::function<bool(const Case&, const std::string& output)> accepts;

  Simplify simplify;
  /// Why `simplify` must not be used; empty, or not set, if it may.
  std::function<Text()> why_not_shrunk;
  std::function<std::vector<Measure>(const std::string& input)> measure;
  /// Many more inputs, mostly small, from which a diagnosis picks those that tell it most.
  std::function<std::vector<std::string>()> probes;
  std::vector<Mistake> mistakes;
  /// What went wrong with the problem itself so far.
  std::function<std::vector<Text>()> notes;
};

}  // namespace puri
