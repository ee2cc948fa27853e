#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "syntax/tree.hpp"
#include "trace/trace.hpp"

// Which lines a wrong value comes from.
namespace puri::departure {

/// From 0 to 1 for each line.
using LineWeights = std::map<std::size_t, double>;

/// What the source says of the statement that begins on a line.
struct LineFacts {
  /// Without those in the statements within it.
  std::set<std::string> names;
  /// The lines that decide whether it runs, each with how directly.
  LineWeights guards;
  bool is_branch = false;
  /// The variables that it writes to, each with whether that is to an item and not to the whole.
  std::map<std::string, bool> written;
};

using SourceFacts = std::map<std::size_t, LineFacts>;

SourceFacts facts_of(const syntax::Tree& tree);

struct SliceRequest {
  /// The lines to start from.
  LineWeights seeds;
  /// It goes backwards from the step before this one.
  std::size_t end_step = 0;
  /// Before this step, these variables are known to be right.
  std::size_t last_right_step = 0;
  std::set<std::string> right_before;
};

/// The seeds, the lines that gave them their values in that run, and the conditions around all of
/// those. A line weighs less the further it is from a seed.
LineWeights slice_of(const trace::Trace& trace, const SourceFacts& facts,
                     const SliceRequest& request);

}  // namespace puri::departure
