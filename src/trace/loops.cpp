#include "trace/loops.hpp"

#include <algorithm>

namespace puri::trace {
namespace {

struct OpenLoop {
  std::size_t run;
  std::size_t depth;
  std::size_t line;
  std::size_t last_line;
  /// Its latest turn has got past its first line.
  bool is_in_body = false;
};

// The test that ends a loop is on its first line too, and is no turn.
void close_loop(const OpenLoop& loop, std::size_t step, LoopRun& run) {
  run.end = step;
  if (loop.is_in_body || loop.last_line == loop.line) return;
  run.end = run.turns.back();
  run.turns.pop_back();
}

}  // namespace

std::size_t last_line(const syntax::Node& node) {
  return node.line + std::ranges::count(trim_end(node.text), '\n');
}

std::vector<LoopRun> loop_runs(const syntax::Tree& tree, const Trace& trace) {
  const std::vector<Step>& steps = trace.steps;
  std::map<std::size_t, std::size_t> last_lines;
  for (const syntax::Node& node : tree.nodes()) {
    if (node.is(syntax::Role::loop)) last_lines.emplace(node.line, last_line(node));
  }
  std::vector<LoopRun> runs;
  std::vector<OpenLoop> open;
  bool is_after_gap = false;
  const auto close_while = [&](std::size_t step, const auto& is_over) {
    for (; !open.empty() && is_over(open.back()); open.pop_back())
      close_loop(open.back(), step, runs[open.back().run]);
  };
  const auto cut_short = [&] {
    for (const OpenLoop& loop : open) runs[loop.run].is_whole = false;
  };
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    const bool is_gap = step.sort == Step::Sort::gap;
    const std::size_t depth = step.depth - (step.sort == Step::Sort::call ? 1 : 0);
    is_after_gap = is_after_gap || is_gap;
    if (is_gap) cut_short();
    close_while(i, [&](const OpenLoop& loop) {
      const bool is_outside = step.line < loop.line || step.line > loop.last_line;
      return is_gap || depth < loop.depth || (step.depth == loop.depth && is_outside);
    });
    if (step.sort != Step::Sort::line) continue;
    const bool is_within = !open.empty() && open.back().depth == step.depth;
    if (is_within) open.back().is_in_body = step.line != open.back().line;
    const auto loop = last_lines.find(step.line);
    if (loop == last_lines.end()) continue;
    if (!is_within || open.back().is_in_body) {
      open.push_back({runs.size(), step.depth, step.line, loop->second});
      runs.push_back({.is_counted = !is_after_gap});
    }
    runs[open.back().run].turns.push_back(i);
  }
  if (has_finding(trace.notes, ids::stopped)) cut_short();
  close_while(steps.size(), [](const OpenLoop&) { return true; });
  std::erase_if(runs, [](const LoopRun& run) { return run.turns.empty(); });
  return runs;
}

}  // namespace puri::trace
