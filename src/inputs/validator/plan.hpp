#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "inputs/values/rule.hpp"

// What to choose at each read of a grammar. The same plan always gives the same input.
namespace puri::inputs {

using Rules = std::map<Site, Rule>;

struct Plan {
  std::uint64_t seed = 1;
  Rules rules;
  /// For any other site. It must keep an input small, since such a site may be a count.
  Rule usual{.reach = 6};
  /// How often to draw again, by the number of the read.
  std::map<std::int64_t, std::int64_t> redraws;
  /// If set, nothing is chosen: the grammar reads this.
  std::optional<std::string> input;
  /// The input has one value on each line. The grammar spaces them, and keeps them within bounds.
  bool is_bare = false;

  /// A run is cut short past these.
  std::int64_t most_bytes = largest_made;
  std::int64_t most_failures = 1;
  bool wants_text = false;
  bool wants_tokens = false;
};

}  // namespace puri::inputs
