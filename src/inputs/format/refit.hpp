#pragma once

#include "inputs/format/scope.hpp"
#include "inputs/guess/shrink.hpp"

// Changes to an input that keep its parts in step. The result may still break a condition.
namespace puri::formats {

/// The indexes that lead from a whole input to one of its values.
using Path = std::vector<std::size_t>;

Value& value_at(Value& input, const Path& path);

/// Lowers a count, or shortens a list or a word whose length the input does not give.
struct Resize {
  Path path;
  Run run{};
  /// The run is repeated, and not dropped.
  bool grows = false;
  /// Numbers that have the count as their bound name its items, and move with them.
  bool renumbers = true;
};

/// Makes every length what the format says, and brings every number within its bounds.
void refit(const Format& format, Value& input, const std::optional<Resize>& resize = std::nullopt);

}  // namespace puri::formats
