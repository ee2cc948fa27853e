#include <algorithm>
#include <map>
#include <set>

#include "inputs/components.hpp"
#include "inputs/resize.hpp"
#include "inputs/shrink/steps.hpp"

namespace puri::inputs {
namespace {

// Each try of a long list costs more, so it gets fewer runs of each length.
constexpr std::size_t long_list = 200;
constexpr std::size_t runs_of_long_list = 3;
constexpr std::size_t runs_of_short_list = 24;
// The tries grow with the number of tests, and with the square of the number of items to merge.
constexpr std::size_t most_tests_kept_alone = 50;
constexpr std::size_t most_merged_in_pairs = 12;

std::vector<Run> runs_among(std::size_t length, std::size_t least) {
  if (length <= least) return {};
  std::vector<Run> runs{{least, length}, {0, length - least}};
  if (least == 0 && length > 1) runs.insert(runs.end(), {{1, length}, {0, length - 1}});
  for (const Run run :
       runs_to_drop(length, length > long_list ? runs_of_long_list : runs_of_short_list)) {
    if (length - run.size() >= least) runs.push_back(run);
  }
  return runs;
}

std::int64_t item_named(const List& list, const Draft& draft, std::size_t id) {
  return draft.structure.scalars[id].number - list.first_id;
}

// If each item has one id of its own, that may be its parent in a tree.
std::map<std::int64_t, std::int64_t> parents_in(const List& list, const Draft& draft) {
  std::map<std::int64_t, std::int64_t> parents;
  for (const auto* parts : {&list.parts, &list.links}) {
    for (const auto& [item, scalars] : *parts) {
      const auto id = std::ranges::lower_bound(list.ids, scalars.begin);
      if (id != list.ids.end() && *id < scalars.end)
        parents.emplace(item, item_named(list, draft, *id));
    }
  }
  return parents;
}

std::int64_t neighbour_of(Run run) {
  return static_cast<std::int64_t>(run.begin > 0 ? run.begin - 1 : run.end);
}

void merge_into_ancestors(const List& list, Run run, Draft& draft) {
  constexpr int deepest = 64;  // the ids may not be a tree after all
  const Removal removal({run});
  const auto parents = parents_in(list, draft);
  const auto ancestor = [&](std::int64_t item) {
    for (int depth = 0; depth < deepest && parents.contains(item); ++depth) {
      item = parents.at(item);
      if (item < 0 || !removal.has(item)) return item;
    }
    return neighbour_of(run);
  };
  merge_items(list, removal, ancestor, draft);
}

void lower_to_length(const List& list, const std::vector<std::size_t>& numbers, Draft& draft) {
  for (const std::size_t scalar : numbers)
    draft.numbers[scalar] = std::min(draft.numbers[scalar], draft.numbers[list.count.value()]);
}

// What becomes of the ids is a guess, so each way is a step of its own.
void add_drops(const Structure& structure, const List& list, Run run, std::vector<Step>& steps) {
  const auto drop_and = [&](const Step& rest) {
    steps.emplace_back([&list, run, rest](Draft& draft) {
      remove_items(list, Removal({run}), draft);
      if (rest) rest(draft);
    });
  };
  if (!list.ids.empty()) {
    steps.emplace_back([&list, run](Draft& draft) {
      merge_items(
          list, Removal({run}), [&](std::int64_t) { return neighbour_of(run); }, draft);
    });
  }
  if (list.graph && structure.is_guessed) return;
  drop_and(nullptr);
  if (structure.is_guessed && !list.ids.empty())
    drop_and([&list](Draft& draft) { lower_to_length(list, list.ids, draft); });
  if (!list.bounded.empty()) {
    drop_and([&list](Draft& draft) {
      lower_to_length(list, list.ids, draft);
      lower_to_length(list, list.bounded, draft);
    });
  }
  if (list.graph || list.ids.empty() || list.ids.size() + 1 < list.length) return;
  // A permutation, or a list of parents.
  drop_and([&list](Draft& draft) { rank(list.ids, list.first_id, draft); });
  steps.emplace_back([&list, run](Draft& draft) { merge_into_ancestors(list, run, draft); });
}

// The first item stays, since it is often where a search starts.
void drop_unnamed(const List& list, Draft& draft) {
  std::set<std::size_t> named{0, list.length};
  for (const std::size_t id : list.ids)
    named.insert(std::min(static_cast<std::size_t>(item_named(list, draft, id)), list.length));
  std::vector<Run> gaps;
  for (auto item = named.begin(); *item < list.length; ++item)
    gaps.push_back({*item + 1, *std::next(item)});
  std::erase_if(gaps, [](Run gap) { return gap.size() == 0; });
  merge_items(list, Removal(gaps), std::identity(), draft);
}

// Makes one vertex of the two ends of each of those edges.
void contract(const List& list, Run edges, Draft& draft) {
  Components components;
  std::set<std::int64_t> ends;
  for (std::size_t i = edges.begin; i < edges.end; ++i) {
    const std::size_t first = list.graph->edges[i].begin;
    const auto [low, high] =
        std::minmax({item_named(list, draft, first), item_named(list, draft, first + 1)});
    if (low < 0 || std::cmp_greater_equal(high, list.length)) continue;
    const auto [kept, merged] = std::minmax({components.root(low), components.root(high)});
    if (components.join(kept, merged)) ends.insert(merged);
  }
  std::vector<Run> leaving;
  for (const std::size_t item : ends) leaving.push_back({item, item + 1});
  merge_items(
      list, Removal(leaving), [&](std::int64_t item) { return components.root(item); }, draft);
}

void add_merges(const List& list, std::vector<Step>& steps) {
  for (const Run edges : runs_among(list.graph->edges.size(), 0))
    steps.emplace_back([&list, edges](Draft& draft) { contract(list, edges, draft); });
  for (std::size_t high = 1; list.length <= most_merged_in_pairs && high < list.length; ++high) {
    for (std::int64_t low = 0; std::cmp_less(low, high); ++low) {
      steps.emplace_back([&list, high, low](Draft& draft) {
        merge_items(
            list, Removal({{high, high + 1}}), [&](std::int64_t) { return low; }, draft);
      });
    }
  }
}

}  // namespace

std::vector<Step> list_steps(const Structure& structure, const List& list) {
  std::vector<Step> steps;
  for (std::size_t kept = 0;
       list.is_of_tests && kept < std::min(list.length, most_tests_kept_alone); ++kept) {
    steps.emplace_back([&list, kept](Draft& draft) {
      remove_items(list, Removal({{0, kept}, {kept + 1, list.length}}), draft);
    });
  }
  if (!list.ids.empty()) steps.emplace_back([&list](Draft& draft) { drop_unnamed(list, draft); });
  for (const Run run :
       list.droppable.empty() ? runs_among(list.length, list.least) : list.droppable)
    add_drops(structure, list, run, steps);
  if (list.graph) add_merges(list, steps);
  return steps;
}

}  // namespace puri::inputs
