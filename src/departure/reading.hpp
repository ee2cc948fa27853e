#pragma once

#include <map>

#include "departure/history.hpp"
#include "departure/layout.hpp"

namespace puri::departure {

/// How to read one part of the state from a program's variables.
struct Reading {
  std::size_t part = 0;
  Place place;
  Layout layout;
  /// The label that each of the program's values has been seen to stand for.
  std::map<doc::Mark, doc::Mark> labels;
  /// The program leaves out cells that it does not need, as a search that ends early does.
  bool may_lack_cells = false;

  /// Null if the program has no such place at that moment.
  [[nodiscard]] const trace::Value* value_at(const History& history, std::size_t step) const;
};

/// One right board, and what is needed to judge a program's beside it.
struct Expected {
  const doc::Board& board;
  /// That of the checkpoint before, or the same one at the start.
  const doc::Board& before;
  std::size_t turn = 0;
  /// Only the cells that it settles count.
  bool settles = false;
  /// An empty cell of the program's is no difference.
  bool may_lack_cells = false;
  /// As in the checkpoints.
  bool is_padded = false;
};

struct Agreement {
  std::vector<doc::Cell> wrong;
  /// The right board has changed, and the program's has followed in a way that it was already known
  /// to. Only that is evidence for a reading.
  bool follows_change = false;
};

/// If the two agree, the reading learns what the program's new values stand for. Unless
/// `wants_all`, it stops at the first wrong cell.
Agreement compare(Reading& reading, const trace::Value* own, const Expected& right,
                  bool wants_all = false);

/// The program's board in the right one's terms.
doc::Board translated(const Reading& reading, const trace::Value* own, const Expected& right);

}  // namespace puri::departure
