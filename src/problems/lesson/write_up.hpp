#pragma once

#include <map>

#include "problems/lesson/explanation.hpp"

namespace puri::lesson {

/// For each of a lesson's files.
inline constexpr std::size_t largest_file = 128 << 10;

/// What a problem's lesson.toml says.
struct WriteUp {
  Text title;
  Text technique;
  Text story;
  Text input;
  Text output;
  Text bounds;
  /// It has no edge cases, since those are files of the problem's.
  doc::Lesson lesson;
  /// What each shows, by the NAME in testcase_NAME.in.
  std::vector<std::pair<std::string, Text>> edge_cases;
  /// By the ID in rejected_ID.
  std::map<std::string, Text> mistakes;
};

/// Throws UsageError, which gives the line.
WriteUp read_write_up(std::string_view text);

}  // namespace puri::lesson
