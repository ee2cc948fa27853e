#include "problems/lesson/tracks.hpp"

#include <algorithm>

#include "problems/lesson/entry.hpp"

namespace puri::lesson {

void add_tracks(std::vector<Track>& tracks, std::string_view text) {
  const toml::table table = parse_file(text);
  for (const Entry& entry :
       Entry(table, {"tracks"}).entries("tracks", {"en", "ko", "keywords", "problems"})) {
    const Text name = entry.text();
    const auto same =
        std::ranges::find(tracks, name.en, [](const Track& track) { return track.name.en; });
    Track& track = same != tracks.end() ? *same : tracks.emplace_back(Track{name});
    std::ranges::copy(entry.words("keywords"), std::back_inserter(track.keywords));
    for (const std::string& id : entry.words("problems")) {
      if (std::ranges::count(track.problems, id) == 0) track.problems.push_back(id);
    }
  }
}

}  // namespace puri::lesson
