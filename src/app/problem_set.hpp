#pragma once

#include "app/catalogue.hpp"

// A set is a small text file that lists problems. docs/lead-a-group.md gives its form.
namespace puri {

inline constexpr std::size_t most_set_problems = 50;
inline constexpr int longest_exam_minutes = 7 * 24 * 60;

struct ProblemSet {
  /// Their ids, each once.
  Words problems;
  /// How long a mock test of it lasts, if it says.
  std::optional<int> minutes;
};

/// Throws UsageError, which names every bad line. Messages call the text `name`.
ProblemSet parse_set(const Catalogue& catalogue, std::string_view text, const std::string& name);

/// Whether a word of a command line is the file of a set, and so no problem's name.
bool is_set_file(const Catalogue& catalogue, const std::string& word);

/// The problems that the words name, each by itself or as the file of a set. Throws UsageError.
ProblemSet set_of(const Catalogue& catalogue, const Words& words);

}  // namespace puri
