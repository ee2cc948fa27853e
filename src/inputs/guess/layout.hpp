#pragma once

#include <vector>

#include "inputs/guess/tokens.hpp"
#include "inputs/shrink/shrink.hpp"

// Guesses at what the numbers of an input count. A wrong guess costs only a run of the validator.
namespace puri {

/// A line with more numbers is a list, and only its first may count anything.
inline constexpr std::size_t longest_header = 6;

/// A sequence whose length follows a number.
struct Axis {
  enum class Kind { lines, tokens, characters };

  Kind kind;
  /// The first line; or the line and its first token; or the token.
  Place start;
  std::size_t length;
  /// Lines or tokens for each item.
  std::size_t stride = 1;
};

struct Counter {
  Place place;
  std::size_t value;
  /// Sets of axes that may shrink together with it, the likeliest first.
  std::vector<std::vector<Axis>> plans;
  /// Numbers that may name its items, such as the ends of edges: whole columns that stay within it.
  std::vector<Place> ids;
};

struct Layout {
  /// The lines of each test case, if the input seems to hold several.
  std::vector<Run> cases;
  /// Whether the first line is their number.
  bool counts_cases = false;
  std::vector<Counter> counters;
};

Layout learn_layout(const Lines& lines);

}  // namespace puri
