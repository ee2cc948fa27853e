#pragma once

#include <set>

#include "trace/trace.hpp"

namespace puri::trace {

/// What a recorder sent. docs/contributing/architecture.md lists its events.
struct Recording {
  std::vector<Step> steps;
  /// It had begun to leave steps out.
  bool is_sampled = false;
  /// It was leaving steps out when the program ended.
  bool lacks_end = false;
  /// The recorder ended the program, or sent more than puri keeps.
  bool was_stopped = false;
  bool has_threads = false;
  /// Large variables with a change that was seen some steps after it happened.
  std::set<std::string> seen_late;
};

/// Any text gives steps that can be replayed. It is read up to its first event that makes no sense.
/// `printed` is the size of the program's output.
Recording read_events(std::string_view events, std::size_t line_count, std::size_t printed);

/// Whether the recorder ended the program. This and the next two take far less time than reading.
bool shows_stop(std::string_view events);
/// About how many steps the program took, if some were left out.
std::optional<std::uint64_t> sampled_steps(std::string_view events);
/// The size of the output when the recorder last looked.
std::size_t printed_by_steps(std::string_view events);

}  // namespace puri::trace
