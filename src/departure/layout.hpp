#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problems/lesson/checkpoints.hpp"
#include "problems/lesson/figure.hpp"
#include "trace/value.hpp"

// The ways in which a program may keep a part of the state.
namespace puri::departure {

/// A variable, or a field or an item of one.
struct Place {
  std::string variable;
  trace::Path path;
  /// As the program would write it.
  std::string text;

  bool operator==(const Place&) const = default;
};

struct Layout {
  enum class Form {
    value,
    list,
    /// A table with a row for each turn, which is that turn's list.
    row_for_turn,
    table,
    /// The places of some cells. It reads as 1 for those, and as 0 for the others.
    coordinates,
  };

  Form form = Form::value;
  /// The program's index for the first row, and for the first column.
  int row_origin = 0;
  int column_origin = 0;
  bool is_transposed = false;
  /// What it adds to each number, as when it counts from 0 where the lesson counts from 1.
  int shift = 0;
};

/// The variable itself, its fields, and its items if it has only a few.
std::vector<Place> places_in(const std::string& variable, const trace::Value& value);

bool has_numbers(const doc::Board& board);

/// The plainest come first. `board` is what the part holds at some checkpoint.
std::vector<Layout> layouts_for(doc::StatePart::Shape shape, const doc::Board& board);

/// A digit or a truth value is a number, and other values are labels. Nothing if it has items.
std::optional<doc::Mark> mark_of(const trace::Value& value);
/// The characters of a string are items too. Nothing if there is no such item.
std::optional<doc::Mark> mark_in(const trace::Value& list, std::int64_t index);

/// What `value` holds for that cell of the right board, before the shift is taken off.
std::optional<doc::Mark> mark_at(const trace::Value& value, const Layout& layout, doc::Cell cell,
                                 std::size_t turn);

}  // namespace puri::departure
