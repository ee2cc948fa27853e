#pragma once

#include "trace/trace.hpp"

namespace puri {

/// Steps that a table shows as one row.
struct FoldedTurns {
  std::size_t from;
  std::size_t to;
  /// The turns of a loop that they are, from 1. Both are 0 if they are not, or have no numbers.
  std::size_t first_turn = 0;
  std::size_t last_turn = 0;
};

/// In order, and apart. The middle turns of long loops go first, and then the middle of the trace,
/// until about `most_rows` are left. The steps near `focus` stay.
std::vector<FoldedTurns> folds_of(const trace::Trace& trace, std::size_t focus,
                                  std::size_t most_rows);

}  // namespace puri
