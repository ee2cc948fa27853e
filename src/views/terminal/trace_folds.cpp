#include "views/terminal/trace_folds.hpp"

#include <algorithm>

namespace puri {
namespace {

std::vector<FoldedTurns> folded_loops(const trace::Trace& trace, std::size_t focus) {
  constexpr std::size_t first_turns = 2;
  constexpr std::size_t fewest_steps = 4;
  std::vector<FoldedTurns> folds;
  for (const trace::LoopRun& run : trace.loops) {
    const auto& turns = run.turns;
    const auto fold = [&](std::size_t from, std::size_t to) {
      if (from + 1 >= to || turns[to] - turns[from] < fewest_steps) return;
      folds.push_back(
          {turns[from], turns[to], run.is_counted ? from + 1 : 0, run.is_counted ? to : 0});
    };
    const std::size_t last = turns.size() - 1;
    const std::size_t after_focus = std::ranges::upper_bound(turns, focus) - turns.begin();
    if (after_focus > first_turns && after_focus <= last) {
      fold(first_turns, after_focus - 1);
      fold(after_focus, last);
    } else {
      fold(first_turns, last);
    }
  }
  return folds;
}

// Leaves out those that lie within others.
void keep_outermost(std::vector<FoldedTurns>& folds) {
  std::ranges::sort(folds, [](const FoldedTurns& a, const FoldedTurns& b) {
    return std::pair(a.from, b.to) < std::pair(b.from, a.to);
  });
  std::erase_if(folds, [end = std::size_t{0}](const FoldedTurns& fold) mutable {
    const bool is_within = fold.from < end;
    end = std::max(end, fold.to);
    return is_within;
  });
}

}  // namespace

std::vector<FoldedTurns> folds_of(const trace::Trace& trace, std::size_t focus,
                                  std::size_t most_rows) {
  constexpr std::size_t few_rows = 40;
  if (trace.steps.size() <= std::min(most_rows, few_rows)) return {};
  std::vector<FoldedTurns> folds = folded_loops(trace, focus);
  keep_outermost(folds);
  std::vector<std::size_t> rows;
  auto next = folds.begin();
  for (std::size_t step = 0; step < trace.steps.size();) {
    rows.push_back(step);
    step = next != folds.end() && next->from == step ? next++->to : step + 1;
  }
  if (rows.size() <= most_rows) return folds;
  const auto fold_rows = [&](std::size_t from, std::size_t to) {
    if (from + 1 < to) folds.push_back({rows[from], rows[to]});
  };
  const std::size_t head = most_rows / 2;
  const std::size_t reach = most_rows / 6;
  const std::size_t at = std::ranges::lower_bound(rows, focus) - rows.begin();
  fold_rows(head, std::min(at - std::min(at, reach), rows.size() - reach));
  fold_rows(std::max(head, at + reach), rows.size() - reach);
  keep_outermost(folds);
  return folds;
}

}  // namespace puri
