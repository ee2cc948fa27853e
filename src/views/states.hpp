#pragma once

#include <vector>

#include "departure/result.hpp"

// What the terminal and the page both show of the right states and of a departure.

namespace puri {

/// One state, ready to draw.
struct StatePicture {
  Text title;
  /// Its single values, in a line. It may be empty.
  Text values;
  std::vector<doc::Sheet> sheets;
};

/// The states of the right run up to the departure, or all of them if there is none. If there are
/// more than `most`, some in the middle are left out, and one with only a title says so.
std::vector<StatePicture> right_pictures(const States& states, std::size_t most);

struct DeparturePictures {
  StatePicture right;
  StatePicture yours;
};

/// These three need a departure.
DeparturePictures departure_pictures(const States& states);
Text departure_words(const States& states);
Text departure_legend(const States& states);

}  // namespace puri
