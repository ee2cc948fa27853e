#include "inputs/resize.hpp"

#include <algorithm>
#include <map>

#include "inputs/components.hpp"

namespace puri::inputs {
namespace {

// A loop or a repeat that the input had before may be what breaks the program, so it stays.
void drop_needless_edges(const Graph& graph, Draft& draft) {
  using Ends = std::pair<std::int64_t, std::int64_t>;
  const std::vector<Scalar>& scalars = draft.structure.scalars;
  Components components;
  std::map<Ends, Ends> old_ends;
  for (const Run edge : graph.edges) {
    const Ends before = std::minmax(scalars[edge.begin].number, scalars[edge.begin + 1].number);
    const Ends now = std::minmax(draft.numbers[edge.begin], draft.numbers[edge.begin + 1]);
    const bool is_new_loop = now.first == now.second && before.first != before.second;
    const bool is_new_repeat = old_ends.try_emplace(now, before).first->second != before;
    const bool is_needless =
        graph.count ? is_new_loop || is_new_repeat : !components.join(now.first, now.second);
    if (!is_needless) continue;
    draft.drop(edge);
    if (graph.count) --draft.numbers[*graph.count];
  }
}

}  // namespace

Removal::Removal(std::vector<Run> runs) : runs_(std::move(runs)) {
  for (const Run run : runs_) sums_.push_back(sums_.back() + run.size());
}

std::size_t Removal::runs_up_to(std::size_t item) const {
  return std::ranges::upper_bound(runs_, item, {}, &Run::begin) - runs_.begin();
}

bool Removal::has(std::size_t item) const {
  const std::size_t count = runs_up_to(item);
  return count > 0 && item < runs_[count - 1].end;
}

std::size_t Removal::before(std::size_t item) const { return sums_[runs_up_to(item)]; }

void remove_items(const List& list, const Removal& removal, Draft& draft) {
  if (list.count) draft.numbers[*list.count] -= static_cast<std::int64_t>(removal.size());
  for (const auto& [item, scalars] : list.parts) {
    if (removal.has(item)) draft.drop(scalars);
  }
  for (const auto& [item, scalars] : list.links) {
    if (removal.has(item) || removal.before(item) == item) draft.drop(scalars);  // now the first
  }
  for (const std::size_t word : list.words) {
    const std::string whole = draft.text_of(word);
    std::string& rest = draft.texts[word] = "";
    for (std::size_t item = 0; item < whole.size(); ++item) {
      if (!removal.has(item)) rest += whole[item];
    }
  }
}

void merge_items(const List& list, const Removal& removal, const Heir& heir, Draft& draft) {
  const auto is_item = [&](std::int64_t item) {
    return item >= 0 && std::cmp_less(item, list.length);
  };
  remove_items(list, removal, draft);
  for (const std::size_t id : list.ids) {
    std::int64_t item = draft.numbers[id] - list.first_id;
    if (is_item(item) && removal.has(item)) item = heir(item);
    if (is_item(item)) item -= static_cast<std::int64_t>(removal.before(item));
    draft.numbers[id] = list.first_id + item;
  }
  if (list.graph) drop_needless_edges(*list.graph, draft);
}

void rank(const std::vector<std::size_t>& scalars, std::int64_t first, Draft& draft) {
  std::map<std::int64_t, std::int64_t> ranks;
  for (const std::size_t scalar : scalars) {
    if (!draft.dropped[scalar]) ranks[draft.numbers[scalar]] = 0;
  }
  for (auto& [number, place] : ranks) place = first++;
  for (const std::size_t scalar : scalars) draft.numbers[scalar] = ranks[draft.numbers[scalar]];
}

void repeat_item(const List& list, std::size_t item, Draft& draft) {
  if (list.count) ++draft.numbers[*list.count];
  for (const auto& [owner, scalars] : list.parts) {
    if (owner == item) draft.repeated.emplace(scalars.begin, scalars.end);
  }
  for (const auto& [owner, scalars] : list.links) {
    if (owner == std::max<std::size_t>(item, 1)) draft.repeated.emplace(scalars.begin, scalars.end);
  }
  for (const std::size_t word : list.words) {
    std::string text = draft.text_of(word);
    if (item < text.size()) draft.texts[word] = text.insert(item, 1, text[item]);
  }
}

}  // namespace puri::inputs
