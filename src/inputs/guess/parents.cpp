// A list in which each item names another, as each vertex of a tree names its parent.

#include <algorithm>
#include <memory>

#include "inputs/guess/edits.hpp"

namespace puri {
namespace {

struct ParentList {
  Axis axis;
  /// For each item. One that names no item, such as -1, is a root.
  std::vector<std::int64_t> parents;
  /// The list's own places, and the other numbers that may name its items.
  std::vector<Place> ids;
};

std::optional<ParentList> parent_list(const Lines& lines, const Counter& counter,
                                      const Axis& axis) {
  if (axis.kind == Axis::Kind::characters || axis.stride > 1 || axis.length > counter.value)
    return std::nullopt;
  // A list that is one short has nothing for the root.
  ParentList list{axis, std::vector<std::int64_t>(counter.value - axis.length, -1)};
  for (std::size_t i = 0; i < axis.length; ++i) {
    const Place place = axis.kind == Axis::Kind::lines
                            ? Place{axis.start.line + i, 0}
                            : Place{axis.start.line, axis.start.token + i};
    const auto parent = number_in(lines[place.line][place.token]);
    if (!parent || *parent < -1 || *parent > static_cast<std::int64_t>(counter.value) ||
        (axis.kind == Axis::Kind::lines && lines[place.line].size() > 1))
      return std::nullopt;
    list.parents.push_back(*parent);
    list.ids.push_back(place);
  }
  std::ranges::copy_if(counter.ids, std::back_inserter(list.ids), [&](Place id) {
    return id.line < list.ids.front().line || id.line > list.ids[axis.length - 1].line;
  });
  return list;
}

// Whatever named a dropped item now names its nearest ancestor that stays.
void drop_items(Lines& lines, const Counter& counter, const ParentList& list, Run run,
                std::int64_t first_id) {
  const std::int64_t begin = first_id + static_cast<std::int64_t>(run.begin);
  const std::int64_t end = first_id + static_cast<std::int64_t>(run.end);
  for (const Place place : list.ids) {
    std::int64_t id = number_in(token_at(lines, place)).value_or(0);
    for (std::size_t steps = 0;
         id >= begin && id < end && steps < std::min<std::size_t>(run.size(), 64); ++steps)
      id = list.parents[id - first_id];
    token_at(lines, place) = std::to_string(id >= end ? id - (end - begin) : id);
  }
  token_at(lines, counter.place) = std::to_string(counter.value - run.size());
  remove_items(lines, {list.axis}, indexes_of(run), counter.value);
}

}  // namespace

void add_parent_drops(const Lines& input, const Layout& layout, std::vector<Edit>& edits) {
  for (const Counter& counter : layout.counters) {
    for (const auto& plan : counter.plans) {
      auto found = plan.size() == 1 ? parent_list(input, counter, plan.front()) : std::nullopt;
      if (!found) continue;
      const auto list = std::make_shared<const ParentList>(std::move(*found));
      for (const Run run : runs_of_items(counter.value)) {
        for (const std::int64_t first_id : {1, 0}) {
          edits.emplace_back([&counter, list, run, first_id](Lines& lines) {
            drop_items(lines, counter, *list, run, first_id);
          });
        }
      }
    }
  }
}

}  // namespace puri
