#include "departure/reading.hpp"

#include "base/unicode.hpp"

namespace puri::departure {
namespace {

// What programs fill a table with before they start: 0, ±1, or something that stands for infinity.
bool looks_empty(const doc::Mark& mark) {
  constexpr std::int64_t least_infinity = 100'000;
  const auto* number = std::get_if<std::int64_t>(&mark);
  return number == nullptr || (*number >= -1 && *number <= 1) || *number >= least_infinity;
}

doc::Mark unshifted(const doc::Mark& mark, const Layout& layout) {
  const auto* number = std::get_if<std::int64_t>(&mark);
  const bool has_room = number != nullptr && *number != INT64_MAX && *number != INT64_MIN;
  return has_room ? doc::Mark(*number - layout.shift) : mark;
}

bool is_compared(const Expected& right, doc::Cell cell) {
  const doc::Mark& mark = right.board[cell.row][cell.column];
  if (mark == doc::scenery) return false;
  if (!right.settles) return true;
  return mark != doc::blank && (right.turn == 0 || mark != right.before[cell.row][cell.column]);
}

// Past the end of either board, the other may have only padding.
bool is_padding(const std::optional<doc::Mark>& mine, const doc::Mark& wanted) {
  const doc::Mark zero = std::int64_t{0};
  return wanted == doc::blank ? !mine || *mine == zero : !mine && wanted == zero;
}

}  // namespace

const trace::Value* Reading::value_at(const History& history, std::size_t step) const {
  const Version* version = history.version_at(place.variable, step);
  return version != nullptr ? trace::find_part(version->value, place.path) : nullptr;
}

Agreement compare(Reading& reading, const trace::Value* own, const Expected& right,
                  bool wants_all) {
  // A variable with more values than this does not use them as labels.
  constexpr std::size_t most_labels = 200;
  Agreement agreement;
  std::map<doc::Mark, doc::Mark> learnt;
  const auto fits = [&](const doc::Mark& mine, const doc::Mark& wanted) {
    if (wanted.index() == 0) return unshifted(mine, reading.layout) == wanted;
    if (const auto known = reading.labels.find(mine); known != reading.labels.end())
      return known->second == wanted;
    return reading.labels.size() < most_labels &&
           learnt.emplace(mine, wanted).first->second == wanted;
  };
  for (doc::Cell cell{0, 0}; cell.row < std::ssize(right.board); ++cell.row) {
    for (cell.column = 0; cell.column < std::ssize(right.board[cell.row]); ++cell.column) {
      if (!is_compared(right, cell)) continue;
      const doc::Mark& wanted = right.board[cell.row][cell.column];
      const auto mine =
          own != nullptr ? mark_at(*own, reading.layout, cell, right.turn) : std::nullopt;
      const bool is_past_end = right.is_padded && own != nullptr && (!mine || wanted == doc::blank);
      if (is_past_end ? is_padding(mine, wanted) : mine && fits(*mine, wanted)) {
        if (wanted != right.before[cell.row][cell.column]) agreement.follows_change = true;
      } else if (!right.may_lack_cells || (mine && !looks_empty(*mine))) {
        agreement.wrong.push_back(cell);
        if (!wants_all) return {agreement.wrong};
      }
    }
  }
  if (!agreement.wrong.empty()) return {agreement.wrong};
  if (!learnt.empty()) agreement.follows_change = false;
  reading.labels.merge(learnt);
  return agreement;
}

doc::Board translated(const Reading& reading, const trace::Value* own, const Expected& right) {
  constexpr std::size_t widest_label = 12;
  Reading trial = reading;
  doc::Board board = right.board;
  for (const doc::Cell cell : compare(trial, own, right, true).wrong) {
    const auto mine =
        own != nullptr ? mark_at(*own, reading.layout, cell, right.turn) : std::nullopt;
    doc::Mark& shown = board[cell.row][cell.column];
    if (!mine) {
      shown = right.is_padded ? doc::blank : "?";
    } else if (reading.labels.contains(*mine)) {
      shown = reading.labels.at(*mine);
    } else if (const auto* text = std::get_if<std::string>(&*mine)) {
      shown = shortened(printable(*text), widest_label);
    } else {
      shown = unshifted(*mine, reading.layout);
    }
  }
  return board;
}

}  // namespace puri::departure
