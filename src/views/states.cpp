#include "views/states.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "views/states_texts.hpp"

namespace puri {
namespace {

using Cells = std::vector<doc::Cell>;

std::string text_of_mark(const doc::Mark& mark) {
  const auto* number = std::get_if<std::int64_t>(&mark);
  return number != nullptr ? std::to_string(*number) : std::get<std::string>(mark);
}

// The first of so many places, among which is `focus`.
int window_start(int focus, int count, int most) {
  return std::clamp(focus - most / 2, 0, std::max(count - most, 0));
}

doc::Sheet sheet_of(const doc::StatePart& part, const Text& label, const doc::Board& board,
                    const Cells& marked, doc::Tone tone) {
  constexpr int most_rows = 14;
  constexpr int most_columns = 16;
  const auto rows = static_cast<int>(board.size());
  const auto columns = static_cast<int>(board[0].size());
  const doc::Cell focus = marked.empty() ? doc::Cell{0, 0} : marked.front();
  const int top = window_start(focus.row, rows, most_rows);
  const int left = window_start(focus.column, columns, most_columns);
  const int right = std::min(columns, left + most_columns);
  doc::Sheet sheet{rows > most_rows || columns > most_columns ? msg::part_of_board(label) : label};
  for (int column = left; column < right; ++column)
    sheet.column_names.push_back(std::to_string(column + part.first));
  for (int row = top; row < std::min(rows, top + most_rows); ++row) {
    if (part.shape == doc::StatePart::Shape::table) sheet.row_names.emplace_back(row + part.first);
    auto& entries = sheet.rows.emplace_back();
    for (int column = left; column < right; ++column) {
      const doc::Mark& mark = board[row][column];
      const bool is_marked = std::ranges::count(marked, doc::Cell{row, column}) > 0;
      entries.push_back({text_of_mark(mark), is_marked              ? tone
                                             : mark == doc::scenery ? doc::Tone::wall
                                                                    : doc::Tone::plain});
    }
  }
  return sheet;
}

void add_part(StatePicture& picture, const doc::StatePart& part, const Text& label,
              const doc::Board& board, const Cells& marked, doc::Tone tone) {
  if (part.shape != doc::StatePart::Shape::value) {
    picture.sheets.push_back(sheet_of(part, label, board, marked, tone));
    return;
  }
  const std::string value = text_of_mark(board[0][0]);
  const bool is_wrong = tone == doc::Tone::near && !marked.empty();
  picture.values =
      join({picture.values, label + " " + (is_wrong ? "<" + value + ">" : value)}, " · ");
}

Cells changed_cells(const doc::Board& before, const doc::Board& after) {
  Cells cells;
  for (int row = 0; row < std::ssize(after); ++row) {
    for (int column = 0; column < std::ssize(after[row]); ++column) {
      if (before[row][column] != after[row][column]) cells.push_back({row, column});
    }
  }
  return cells;
}

// A reference's own names are not the learner's business.
Text name_of_part(const States& states, std::size_t part) {
  return states.are_from_reference ? printable(states.departure->parts.front().variable)
                                   : states.right.parts[part].name;
}

StatePicture right_picture(const States& states, std::size_t index) {
  const std::vector<doc::Checkpoint>& all = states.right.all;
  StatePicture picture{all[index].title};
  for (std::size_t part = 0; part < states.right.parts.size(); ++part) {
    const doc::Board& board = all[index].boards[part];
    add_part(picture, states.right.parts[part], name_of_part(states, part), board,
             changed_cells(all[index == 0 ? 0 : index - 1].boards[part], board), doc::Tone::now);
  }
  return picture;
}

Text place_of_cell(const doc::StatePart& part, doc::Cell cell) {
  const Text column = cell.column + part.first;
  return part.shape == doc::StatePart::Shape::list
             ? msg::place_in_list(column)
             : msg::place_in_table(cell.row + part.first, column);
}

Text difference_words(const States& states) {
  const Departure& departure = *states.departure;
  const OwnPart& own = departure.parts.front();
  const doc::StatePart& part = states.right.parts[own.part];
  const doc::Checkpoint& right = states.right.all[departure.checkpoint];
  const Text variable = printable(own.variable);
  const Text what = part.shape == doc::StatePart::Shape::value
                        ? msg::value_differs(variable, text_of_mark(own.board[0][0]),
                                             text_of_mark(right.boards[own.part][0][0]))
                    : own.wrong.size() == 1
                        ? msg::cell_differs(variable, place_of_cell(part, own.wrong.front()))
                        : msg::cells_differ(variable, own.wrong.size());
  return join({states.right.settles ? msg::first_wrong_among(right.title)
                                    : msg::first_wrong_state(right.title),
               what,
               departure.was_left_unchanged ? msg::left_unchanged(departure.line)
                                            : msg::written_by(departure.line)},
              " ");
}

}  // namespace

std::vector<StatePicture> right_pictures(const States& states, std::size_t most) {
  const bool goes_on = states.departure && states.departure->kind == Departure::Kind::goes_on;
  const std::size_t count =
      states.departure ? states.departure->checkpoint + (goes_on ? 1 : 0) : states.right.all.size();
  // Those just before a departure matter most, and otherwise the first turns do.
  const std::size_t head = count <= most ? count : states.departure ? 1 : most - 1;
  const std::size_t tail = count <= most ? count : count - (most - head);
  std::vector<StatePicture> pictures;
  for (std::size_t i = 0; i < head; ++i) pictures.push_back(right_picture(states, i));
  if (tail > head) pictures.push_back({msg::states_left_out(tail - head)});
  for (std::size_t i = tail; i < count; ++i) pictures.push_back(right_picture(states, i));
  if (!states.departure && states.right.is_cut) pictures.push_back({msg::right_run_goes_on()});
  return pictures;
}

DeparturePictures departure_pictures(const States& states) {
  const Departure& departure = *states.departure;
  const doc::Checkpoint& right = states.right.all[departure.checkpoint];
  DeparturePictures pictures{{msg::right_state()}, {msg::own_state()}};
  if (departure.kind == Departure::Kind::goes_on)
    pictures = {{msg::right_last_state()}, {msg::own_further_state()}};
  if (departure.kind == Departure::Kind::stops)
    pictures = {{msg::right_next_state()}, {msg::own_last_state()}};
  std::vector<OwnPart> parts = departure.parts;
  std::ranges::sort(parts, {}, &OwnPart::part);
  const bool has_wrong_board = std::ranges::any_of(parts, [](const OwnPart& own) {
    return !own.wrong.empty() && own.board.size() * own.board[0].size() > 1;
  });
  for (const auto& [index, variable, board, wrong] : parts) {
    const doc::StatePart& part = states.right.parts[index];
    if (wrong.empty() && has_wrong_board && part.shape != doc::StatePart::Shape::value) continue;
    add_part(pictures.right, part, name_of_part(states, index), right.boards[index], wrong,
             doc::Tone::near);
    add_part(pictures.yours, part, printable(variable), board, wrong, doc::Tone::near);
  }
  return pictures;
}

Text departure_words(const States& states) {
  const Departure& departure = *states.departure;
  switch (departure.kind) {
    case Departure::Kind::differs:
      return difference_words(states);
    case Departure::Kind::goes_on:
      return msg::goes_on_too_long(departure.turn - 1, departure.line);
    case Departure::Kind::stops:
      return msg::stops_too_early(departure.turn, departure.line);
  }
  return {};
}

Text departure_legend(const States& states) {
  return join({states.are_from_reference ? msg::states_of_reference() : msg::in_the_lessons_terms(),
               states.right.settles ? msg::last_values_shown() : Text()},
              " ");
}

}  // namespace puri
