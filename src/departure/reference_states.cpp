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
  return value.kind == array || value.kind == list || value.kind == deque || value.kind == string;
}

bool is_table(const Value& value) {
  return !value.items.empty() && is_sequence(value.items.front()) &&
         (value.items.front().has_items() || value.items.front().text.size() > 1);
}

// An array of a fixed size is mostly unused.
std::size_t used_length(const Value& list) {
  if (list.kind == trace::Kind::string) return list.text.size();
  return list.kind == trace::Kind::array ? trace::length_before_run(list) : list.length;
}

Extent extent_of(const Value& value) {
  if (!is_table(value)) return {1, used_length(value)};
  Extent extent{used_length(value)};
  for (std::size_t row = 0; row < extent.rows; ++row)
    extent.columns = std::max(extent.columns, used_length(value.at(row)));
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

std::optional<doc::Board> board_of(const Value& value, Extent extent) {
  doc::Board board(extent.rows);
  for (std::size_t row = 0; row < extent.rows; ++row) {
    if (is_table(value) && row >= value.length) return std::nullopt;
    const Value& items = is_table(value) ? value.at(row) : value;
    for (std::size_t column = 0; column < extent.columns; ++column) {
      const auto mark = mark_in(items, static_cast<std::int64_t>(column));
      if (!mark) return std::nullopt;
      board[row].push_back(as_right_mark(*mark));
    }
  }
  return board;
}

doc::Checkpoints checkpoints_in(const History& run, const Anchor& loop, const std::string& name) {
  const Moments* moments = run.moments_at(loop);
  if (moments == nullptr || !moments->is_outermost) return {};
  std::vector<const Value*> values;
  Extent extent;
  for (const std::size_t step : moments->steps) {
    const Version* version = run.version_at(name, step);
    if (version == nullptr || !is_sequence(version->value)) return {};
    if (values.size() == doc::most_checkpoints) break;
    const auto [rows, columns] = extent_of(*values.emplace_back(&version->value));
    extent = {std::max(extent.rows, rows), std::max(extent.columns, columns)};
  }
  const std::size_t cells = extent.rows * extent.columns;
  if (cells == 0 || cells > doc::most_cells_in_state) return {};
  using enum doc::StatePart::Shape;
  doc::Checkpoints states{.parts = {{.shape = is_table(*values.back()) ? table : list, .first = 0}},
                          .has_any_order = true,
                          .is_cut = moments->is_cut || values.size() < moments->steps.size()};
  for (const Value* each : values) {
    auto board = board_of(*each, extent);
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
        return !each.all.empty() && each.all.front().boards != each.all.back().boards;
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
