#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/random.hpp"
#include "hunt/features.hpp"

namespace puri::hunt {

/// A run of so many steps costs about as much again as an empty one.
inline constexpr std::int64_t light_steps = 20'000;

/// The inputs that were the first to have some feature. A search changes them to get its next ones.
class Corpus {
 public:
  /// Counts the features of a run, and gives those that it wants an input for.
  Features wanted(Features features);
  void keep(std::string input, Features features, std::int64_t steps);
  /// They came on an input that is not valid.
  void note_invalid(const Features& features);

  [[nodiscard]] bool empty() const { return kept_.empty(); }
  [[nodiscard]] Words inputs() const;
  /// These two choose at random, and favour a light one with a rare feature, or a long one. What
  /// they give lasts until the next is kept.
  [[nodiscard]] const std::string& choose_rare(Random& random) const;
  [[nodiscard]] const std::string& choose_long(Random& random) const;

 private:
  /// Of the inputs that have had one feature.
  struct Tally {
    std::size_t seen = 0;
    int kept = 0;
    int invalid = 0;
  };
  struct Kept {
    std::string input;
    /// Those for which it was kept.
    Features features;
    std::int64_t steps;
  };

  std::vector<Kept> kept_;
  std::unordered_map<Feature, Tally> tallies_;
  std::size_t runs_ = 0;
};

}  // namespace puri::hunt
