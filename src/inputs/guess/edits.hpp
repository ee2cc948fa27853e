#pragma once

#include <functional>
#include <numeric>
#include <vector>

#include "inputs/guess/layout.hpp"
#include "inputs/guess/shrink.hpp"

namespace puri {

/// Changes a copy of the input's lines. The layout that it came from must outlive it.
using Edit = std::function<void(Lines&)>;

/// Drops cases, lines, items and columns, with the numbers that count them.
void add_counted_drops(const Lines& lines, const Layout& layout, std::vector<Edit>& edits);
/// Merges and renumbers ids, such as the vertices of a graph.
void add_id_edits(const Lines& input, const Layout& layout, std::vector<Edit>& edits);
/// Drops items of a list of parents, and hands their children on.
void add_parent_drops(const Lines& input, const Layout& layout, std::vector<Edit>& edits);
/// Drops lines, tokens and characters that nothing counts.
void add_plain_drops(const Lines& input, std::vector<Edit>& edits);
/// Lowers numbers and evens out strings.
void add_plainer_values(const Lines& lines, std::vector<Edit>& edits);

/// Removes the items at rising `indexes` from each axis. Lines go last, so places hold until then.
void remove_items(Lines& lines, const std::vector<Axis>& axes,
                  const std::vector<std::size_t>& indexes, std::size_t count);

inline std::vector<std::size_t> indexes_of(Run run) {
  std::vector<std::size_t> indexes(run.size());
  std::iota(indexes.begin(), indexes.end(), run.begin);
  return indexes;
}

/// Runs to drop from counted items. A long list gets fewer, since each try of it costs more.
inline std::vector<Run> runs_of_items(std::size_t count) {
  return runs_to_drop(count, count > 200 ? 4 : 32);
}

inline std::string& token_at(Lines& lines, Place place) { return lines[place.line][place.token]; }

}  // namespace puri
