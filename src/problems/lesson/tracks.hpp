#pragma once

#include "base/strings.hpp"
#include "base/text.hpp"

namespace puri::lesson {

/// Problems that teach one technique, in the order in which to take them.
struct Track {
  Text name;
  /// Other words by which people search for it.
  Words keywords;
  Words problems;
};

/// Adds the tracks of a tracks.toml. One with the English name of an earlier track extends that.
/// Throws UsageError, which gives the line.
void add_tracks(std::vector<Track>& tracks, std::string_view text);

}  // namespace puri::lesson
