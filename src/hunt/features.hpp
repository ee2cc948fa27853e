#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "hunt/watcher.hpp"

namespace puri::hunt {

/// Something that a run did, as a number. An input is worth keeping if it is the first to have one.
/// There are only so many for any program, so that what is kept stays within bounds.
using Feature = std::uint64_t;
using Features = std::vector<Feature>;

/// Each line with about how often it ran, and each distance between the sides of its comparisons.
/// `owner` tells one program's from another's.
void add_features(const Behaviour& run, std::uint64_t owner, Features& features);
/// The kind of answer: its size, and the word or about the number with which it starts.
Feature feature_of_answer(std::string_view answer);

/// The most that each line has done in any of some runs.
class Extremes {
 public:
  void add(const Behaviour& run);
  /// All zeros for a line that none has reached.
  [[nodiscard]] repair::LineCount at(std::size_t line) const;

 private:
  std::map<std::size_t, repair::LineCount> lines_;
};

}  // namespace puri::hunt
