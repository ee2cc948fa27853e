#pragma once

#include <optional>

#include "base/strings.hpp"

// From a statement and its samples to a format. What puri is not sure of stays in the format, as
// comments that start with `# unread:` and `# guessed:`.
namespace puri {

inline constexpr std::size_t most_rule_sentences = 80;

/// Nothing if the statement gives no rule that puri can use, or the samples have no shape that it
/// knows. With `parameters`, each input is the JSON array of a function's arguments.
std::optional<std::string> format_from_statement(std::string_view statement, const Words& inputs,
                                                 const std::optional<Words>& parameters);

// open_points.cpp
struct OpenPoints {
  /// Sentences of the statement.
  Words unread;
  /// Names of the format whose bounds come from the samples.
  Words guessed;

  [[nodiscard]] bool empty() const { return unread.empty() && guessed.empty(); }
};

/// The format with its first line, which says that puri wrote it, and with the points as comments.
std::string marked_as_read(const std::string& format, const OpenPoints& points);
bool is_marked_as_read(std::string_view format);
OpenPoints open_points_in(std::string_view format);
/// Without any of those comments.
std::string confirmed(std::string_view format);

}  // namespace puri
