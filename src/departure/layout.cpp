#include "departure/layout.hpp"

#include <algorithm>

namespace puri::departure {
namespace {

using trace::Kind;
using trace::Value;
using Form = Layout::Form;

doc::Mark mark_of_text(std::string_view text) {
  if (text.size() == 1 && text[0] >= '0' && text[0] <= '9') return std::int64_t{text[0] - '0'};
  return std::string(text);
}

// A row may be wrapped in an object, as a gear's teeth are in a class Gear.
const Value& unwrapped(const Value& value) {
  if (value.kind != Kind::record) return value;
  for (std::size_t i = 1; i < value.items.size(); i += 2) {
    if (value.items[i].has_items()) return value.items[i];
  }
  return value;
}

const Value* item_of(const Value& list, std::int64_t index) {
  if (list.kind == Kind::map) {
    for (std::size_t i = 0; i + 1 < list.items.size(); i += 2) {
      if (whole_number_of(list.items[i]) == index) return &list.items[i + 1];
    }
    return nullptr;
  }
  const bool has_order = list.has_items() && list.kind != Kind::record && list.kind != Kind::set;
  if (!has_order || index < 0 || static_cast<std::size_t>(index) >= list.length) return nullptr;
  return &list.at(index);
}

std::optional<doc::Mark> mark_in_table(const Value& table, std::int64_t row, std::int64_t column) {
  const Value* items = item_of(table, row);
  return items != nullptr ? mark_in(unwrapped(*items), column) : std::nullopt;
}

std::optional<doc::Mark> mark_in_coordinates(const Value& list, std::int64_t row,
                                             std::int64_t column) {
  if (!list.has_items() || list.has_keys() || list.more > 0) return std::nullopt;
  for (const Value& pair : list.items) {
    // A record has a name before each value.
    const std::size_t stride = pair.kind == Kind::record ? 2 : 1;
    if (pair.length < 2 * stride) return std::nullopt;
    if (whole_number_of(pair.at(stride - 1)) == row &&
        whole_number_of(pair.at(2 * stride - 1)) == column)
      return std::int64_t{1};
  }
  return std::int64_t{0};
}

void add_places(const Place& place, const Value& value, std::vector<Place>& places) {
  constexpr std::size_t deepest = 2;
  // A die has six faces, and a program may leave room for a few more.
  constexpr std::size_t most_items = 10;
  constexpr std::size_t most_cells = 12;
  places.push_back(place);
  if (place.path.size() == deepest || !value.has_items()) return;
  const bool is_record = value.kind == Kind::record;
  if (!is_record && (value.has_keys() || value.length > most_items)) return;
  for (std::size_t i = is_record ? 1 : 0; i < value.length; i += is_record ? 2 : 1) {
    // Only a table as small as the net of a die has places in it.
    if (!is_record && value.at(i).has_items() && value.length * value.at(i).length > most_cells)
      return;
    Place inner = place;
    inner.path.push_back(i);
    inner.text += is_record ? "." + value.at(i - 1).text : "[" + std::to_string(i) + "]";
    add_places(inner, value.at(i), places);
  }
}

std::vector<Layout> arrangements_for(doc::StatePart::Shape shape, bool is_of_labels) {
  if (shape == doc::StatePart::Shape::value) return {{Form::value}};
  if (shape == doc::StatePart::Shape::list)
    return {{Form::list}, {Form::list, 0, 1}, {Form::row_for_turn}, {Form::row_for_turn, 0, 1}};
  std::vector<Layout> layouts;
  for (const bool is_transposed : {false, true}) {
    for (const auto& [row, column] : {std::pair{0, 0}, {1, 1}, {1, 0}, {0, 1}}) {
      layouts.push_back({Form::table, row, column, is_transposed});
      if (is_of_labels && row == column)
        layouts.push_back({Form::coordinates, row, column, is_transposed});
    }
  }
  return layouts;
}

}  // namespace

std::vector<Place> places_in(const std::string& variable, const Value& value) {
  std::vector<Place> places;
  add_places({variable, {}, variable}, value, places);
  return places;
}

bool has_numbers(const doc::Board& board) {
  return std::ranges::any_of(board, [](const std::vector<doc::Mark>& row) {
    return std::ranges::any_of(row, [](const doc::Mark& mark) { return mark.index() == 0; });
  });
}

std::vector<Layout> layouts_for(doc::StatePart::Shape shape, const doc::Board& board) {
  if (!has_numbers(board)) return arrangements_for(shape, true);
  std::vector<Layout> layouts;
  for (const int shift : {0, 1, -1}) {
    for (Layout layout : arrangements_for(shape, false)) {
      layout.shift = shift;
      layouts.push_back(layout);
    }
  }
  return layouts;
}

std::optional<doc::Mark> mark_of(const Value& value) {
  if (value.has_items()) return std::nullopt;
  if (const auto number = whole_number_of(value)) return *number;
  if (value.kind == Kind::truth) return std::int64_t{value.text == "true" ? 1 : 0};
  return mark_of_text(value.text);
}

std::optional<doc::Mark> mark_in(const Value& list, std::int64_t index) {
  if (list.kind == Kind::string) {
    if (index < 0 || index >= std::ssize(list.text)) return std::nullopt;
    return mark_of_text(list.text.substr(index, 1));
  }
  const Value* item = item_of(list, index);
  return item != nullptr ? mark_of(*item) : std::nullopt;
}

std::optional<doc::Mark> mark_at(const Value& value, const Layout& layout, doc::Cell cell,
                                 std::size_t turn) {
  std::int64_t row = cell.row + layout.row_origin;
  std::int64_t column = cell.column + layout.column_origin;
  if (layout.is_transposed) std::swap(row, column);
  switch (layout.form) {
    case Form::value:
      return mark_of(value);
    case Form::list:
      return mark_in(value, column);
    case Form::row_for_turn:
      return mark_in_table(value, static_cast<std::int64_t>(turn), column);
    case Form::table:
      return mark_in_table(value, row, column);
    case Form::coordinates:
      return mark_in_coordinates(value, row, column);
  }
  return std::nullopt;
}

}  // namespace puri::departure
