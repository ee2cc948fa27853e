#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "base/text.hpp"

// The states that a right run goes through, such as the board after each turn.
namespace puri::doc {

/// What one cell holds. A program has to keep a number as a number, but may write any value of its
/// own for a label.
using Mark = std::variant<std::int64_t, std::string>;
/// Its rows are equally long. A list is one row, and a single value is one cell.
using Board = std::vector<std::vector<Mark>>;

/// The label of a cell that is only there to be seen, such as a wall.
inline const Mark scenery = "#";
inline const Mark blank = "";

inline constexpr std::size_t most_checkpoints = 120;
inline constexpr std::size_t most_cells_in_state = 2600;

struct StatePart {
  enum class Shape { value, list, table };

  Text name;
  Shape shape = Shape::table;
  /// The number of its first row and of its first column.
  int first = 1;
};

struct Checkpoint {
  /// A turn may have several, such as "the dust spreads" and "the wind blows".
  std::size_t phase = 0;
  std::size_t turn = 0;
  Text title;
  /// One for each part, of the same size at every checkpoint.
  std::vector<Board> boards;
};

struct Checkpoints {
  std::vector<StatePart> parts;
  /// The first is the start, whose turn is 0. Empty if the state is too large to follow.
  std::vector<Checkpoint> all;
  /// A cell is blank until it gets its value for good, and programs may fill them in any order.
  bool settles = false;
  /// A program may take the turns in another order, and still end with the same state.
  bool has_any_order = false;
  /// A board may grow and shrink. It is padded with blanks, and a program need not have a cell
  /// that is blank or 0.
  bool is_padded = false;
  /// The run goes on after the last of them.
  bool is_cut = false;
};

}  // namespace puri::doc
