#include "departure/reference_states.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "departure/layout.hpp"
#include "departure/texts.hpp"

namespace puri::departure {
namespace {

using trace::Value;

struct Extent {
  std::size_t rows = 0;
  std::size_t columns = 0;
};

bool is_sequence(const Value& value) {
  using enum trace::Kind;
  return value.kind == array || value.kind == list || value.kind == queue || value.kind == deque ||
         value.kind == stack || value.kind == string;
}

bool is_table(const Value& value) {
  return !value.items.empty() && is_sequence(value.items.front()) &&
         (value.items.front().has_items() || value.items.front().text.size() > 1);
}

std::size_t length_of(const Value& list) {
  return list.kind == trace::Kind::string ? list.text.size() : list.length;
}

// An array of a fixed size is mostly unused.
std::size_t room_for(const Value& list) {
  return list.kind == trace::Kind::array ? trace::length_before_run(list) : length_of(list);
}

Extent extent_of(const Value& value, bool has_rows) {
  if (!has_rows) return {1, room_for(value)};
  Extent extent{room_for(value)};
  for (std::size_t row = 0; row < extent.rows; ++row)
    extent.columns = std::max(extent.columns, room_for(value.at(row)));
  return extent;
}

// Another program has its own values for "empty" and "infinite".
doc::Mark as_right_mark(const doc::Mark& mark) {
  constexpr std::int64_t least_infinity = 100'000'000;
  const auto* number = std::get_if<std::int64_t>(&mark);
  if (number == nullptr) {
    const auto& text = std::get<std::string>(mark);
    return text.empty() ? doc::scenery : printable(text);
  }
  return *number < 0 ? std::to_string(*number) : *number >= least_infinity ? "∞" : mark;
}

std::optional<doc::Board> board_of(const Value& value, Extent extent, bool has_rows) {
  doc::Board board(extent.rows, std::vector(extent.columns, doc::blank));
  for (std::size_t row = 0; row < (has_rows ? std::min(extent.rows, value.length) : 1); ++row) {
    const Value& items = has_rows ? value.at(row) : value;
    if (!is_sequence(items)) return std::nullopt;
    for (std::size_t column = 0; column < std::min(extent.columns, length_of(items)); ++column) {
      const auto mark = mark_in(items, static_cast<std::int64_t>(column));
      if (!mark) return std::nullopt;
      board[row][column] = as_right_mark(*mark);
    }
  }
  return board;
}

doc::Checkpoints checkpoints_in(const History& run, const Anchor& loop, const std::string& name) {
  const Moments* moments = run.moments_at(loop);
  if (moments == nullptr) return {};
  std::vector<const Value*> values;
  for (const std::size_t step : moments->steps) {
    const Version* version = run.version_at(name, step);
    if (version == nullptr || !is_sequence(version->value)) return {};
    if (values.size() < doc::most_checkpoints) values.push_back(&version->value);
  }
  const bool has_rows =
      std::ranges::any_of(values, [](const Value* each) { return is_table(*each); });
  Extent extent;
  for (const Value* each : values) {
    if (has_rows && !each->has_items()) return {};
    const auto [rows, columns] = extent_of(*each, has_rows);
    extent = {std::max(extent.rows, rows), std::max(extent.columns, columns)};
  }
  // A longer list of the program's shows in a cell to spare.
  if (!has_rows && values.back()->kind != trace::Kind::array) ++extent.columns;
  const std::size_t cells = extent.rows * extent.columns;
  if (cells == 0 || cells > doc::most_cells_in_state) return {};
  using enum doc::StatePart::Shape;
  doc::Checkpoints states{.parts = {{.shape = has_rows ? table : list, .first = 0}},
                          .is_padded = true,
                          .is_cut = moments->is_cut || values.size() < moments->steps.size()};
  for (const Value* each : values) {
    auto board = board_of(*each, extent, has_rows);
    if (!board) return {};
    const std::size_t turn = states.all.size();
    states.all.push_back({.turn = turn,
                          .title = turn == 0 ? msg::before_the_turns() : msg::after_turn(turn),
                          .boards = {std::move(*board)}});
  }
  return states;
}

// Whether the first column, and a table's first row, hold only that mark throughout.
bool has_margin(const doc::Checkpoints& states, const doc::Mark& mark) {
  return std::ranges::all_of(states.all, [&](const doc::Checkpoint& checkpoint) {
    const doc::Board& board = checkpoint.boards[0];
    const bool has_rows = states.parts[0].shape == doc::StatePart::Shape::table;
    return board[0].size() > 1 && (!has_rows || board.size() > 1) &&
           std::ranges::all_of(board, [&](const auto& row) { return row[0] == mark; }) &&
           (!has_rows || std::ranges::count(board[0], mark) == std::ssize(board[0]));
  });
}

void drop_margin(doc::Checkpoints& states) {
  for (doc::StatePart& part : states.parts) part.first = 1;
  for (doc::Checkpoint& checkpoint : states.all) {
    doc::Board& board = checkpoint.boards[0];
    if (states.parts[0].shape == doc::StatePart::Shape::table) board.erase(board.begin());
    for (auto& row : board) row.erase(row.begin());
  }
}

}  // namespace

std::vector<std::vector<doc::Checkpoints>> states_of_reference(std::span<const History> runs) {
  std::vector<std::vector<doc::Checkpoints>> found;
  for (const auto& [loop, moments] : runs.front().anchors) {
    if (!moments.is_outermost) continue;
    for (const auto& [name, versions] : runs.front().variables) {
      const doc::Checkpoints first = checkpoints_in(runs.front(), loop, name);
      if (first.all.empty()) continue;
      std::vector<doc::Checkpoints> states;
      for (const History& run : runs) {
        doc::Checkpoints& each = states.emplace_back(checkpoints_in(run, loop, name));
        if (!each.all.empty() && each.parts[0].shape != first.parts[0].shape) each = {};
      }
      const auto changes = [](const doc::Checkpoints& each) {
        return std::ranges::any_of(each.all, [&](const doc::Checkpoint& later) {
          return later.boards != each.all.front().boards;
        });
      };
      if (std::ranges::none_of(states, changes)) continue;
      // A program that counts from 1 never uses its row and column 0.
      const doc::Mark& corner = first.all[0].boards[0][0][0];
      if (std::ranges::all_of(states, [&](const auto& each) { return has_margin(each, corner); }))
        std::ranges::for_each(states, drop_margin);
      found.push_back(std::move(states));
    }
  }
  return found;
}

}  // namespace puri::departure
