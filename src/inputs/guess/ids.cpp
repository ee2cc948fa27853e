#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "inputs/guess/edits.hpp"

namespace puri {
namespace {

// Which numbers are taken for ids, and what else the counter counts.
struct Reading {
  const Counter* counter;
  std::vector<Place> ids;
  std::vector<Axis> lists;
};

class Merges {
 public:
  std::int64_t root(std::int64_t id) const {
    for (auto next = into_.find(id); next != into_.end(); next = into_.find(id)) id = next->second;
    return id;
  }
  void join(std::int64_t a, std::int64_t b) {
    const auto [low, high] = std::minmax({root(a), root(b)});
    if (low != high) into_[high] = low;
    if (a != low) into_[a] = low;
    if (b != low) into_[b] = low;
  }

 private:
  std::map<std::int64_t, std::int64_t> into_;
};

// Numbers the ids that are still in use without gaps, and makes the counter say how many they are.
void renumber(Lines& lines, const Reading& reading, const Merges& merges) {
  const auto value = [&](Place place) { return number_in(token_at(lines, place)).value_or(0); };
  const std::int64_t base =
      std::ranges::any_of(reading.ids, [&](Place id) { return value(id) == 0; }) ? 0 : 1;
  std::set<std::int64_t> used{base};
  for (const Place id : reading.ids) used.insert(merges.root(value(id)));
  const std::vector<std::int64_t> order(used.begin(), used.end());
  for (const Place id : reading.ids) {
    token_at(lines, id) = std::to_string(
        base + (std::ranges::lower_bound(order, merges.root(value(id))) - order.begin()));
  }
  token_at(lines, reading.counter->place) = std::to_string(order.size());
  std::vector<std::size_t> unused;
  for (std::size_t i = 0; !reading.lists.empty() && i < reading.counter->value; ++i) {
    if (!used.contains(base + static_cast<std::int64_t>(i))) unused.push_back(i);
  }
  remove_items(lines, reading.lists, unused, reading.counter->value);
}

// All the likely ids, or only the first two of each short line, since weights can be small too.
// Each is tried with and without the header's other numbers, such as a starting vertex.
std::vector<Reading> readings_of(const Lines& lines, const Counter& counter) {
  std::vector<Axis> lists;
  for (const auto& plan : counter.plans) {
    if (lists.empty() && plan.front().kind != Axis::Kind::lines &&
        plan.front().length == counter.value && counter.value > 3)
      lists = plan;
  }
  std::vector<Place> ends = counter.ids;
  std::erase_if(ends, [&](Place id) {
    return id.token > 1 || lines[id.line].size() > 4 || lines[id.line].size() < 2;
  });
  std::vector<Reading> readings{{&counter, ends, lists}};
  if (ends.size() != counter.ids.size()) readings.push_back({&counter, counter.ids, lists});
  std::erase_if(readings, [](const Reading& reading) { return reading.ids.empty(); });
  const Line& header = lines[counter.place.line];
  for (std::size_t i = readings.size(); header.size() > 2 && header.size() <= 6 && i-- > 0;) {
    Reading wider = readings[i];
    for (std::size_t token = 2; token < header.size(); ++token) {
      const std::int64_t value = number_in(header[token]).value_or(-1);
      if (token != counter.place.token && value >= 0 &&
          value <= static_cast<std::int64_t>(counter.value))
        wider.ids.push_back({counter.place.line, token});
    }
    readings.push_back(wider);
  }
  return readings;
}

// Joins the two ends of each edge in the run, and drops those lines.
void contract(Lines& lines, const Reading& reading, const Counter& edges, Run run) {
  Merges merges;
  for (std::size_t i = run.begin; i < run.end; ++i) {
    if (lines[i].size() >= 2)
      merges.join(number_in(lines[i][0]).value_or(1), number_in(lines[i][1]).value_or(1));
  }
  token_at(lines, edges.place) = std::to_string(edges.value - run.size());
  renumber(lines, reading, merges);
  lines = without(lines, run);
}

void add_contractions(const Layout& layout, const std::shared_ptr<const Reading>& reading,
                      std::vector<Edit>& edits) {
  for (const Counter& edges : layout.counters) {
    // For a tree it is the same number.
    if (edges.place.line - reading->counter->place.line > 1) continue;
    std::set<std::size_t> tried;
    for (const auto& plan : edges.plans) {
      const Axis& block = plan.front();
      const bool is_tree = &edges == reading->counter;
      if (block.kind != Axis::Kind::lines || block.stride > 1 ||
          (is_tree && block.length == edges.value) || tried.size() == 2 ||
          !tried.insert(block.start.line).second) {
        continue;
      }
      std::vector<Run> runs = runs_of_items(block.length);
      if (block.length == 1) runs.push_back({0, 1});
      for (const Run run : runs) {
        const Run rows{block.start.line + run.begin, block.start.line + run.end};
        edits.emplace_back(
            [reading, &edges, rows](Lines& lines) { contract(lines, *reading, edges, rows); });
      }
    }
  }
}

}  // namespace

void add_id_edits(const Lines& input, const Layout& layout, std::vector<Edit>& edits) {
  constexpr std::int64_t most_merged = 12;
  for (std::size_t i = 0; i < std::min<std::size_t>(layout.counters.size(), 6); ++i) {
    for (Reading& found : readings_of(input, layout.counters[i])) {
      const auto reading = std::make_shared<const Reading>(std::move(found));
      edits.emplace_back([reading](Lines& lines) { renumber(lines, *reading, {}); });
      add_contractions(layout, reading, edits);
      const auto count = static_cast<std::int64_t>(reading->counter->value);
      for (std::int64_t high = 2; count <= most_merged && high <= count; ++high) {
        for (std::int64_t low = 1; low < high; ++low) {
          edits.emplace_back([=](Lines& lines) {
            Merges merges;
            merges.join(low, high);
            renumber(lines, *reading, merges);
          });
        }
      }
    }
  }
}

}  // namespace puri
