#include "repair/synthesis/synthesis.hpp"

#include <algorithm>

#include "repair/faulty_program.hpp"
#include "repair/synthesis/solving.hpp"
#include "trace/tracer.hpp"

namespace puri::repair {
namespace {

// Each sample costs a traced run, and each site up to half a second of search.
constexpr std::size_t most_observed = 28;
constexpr std::size_t most_sites = 10;
constexpr std::int64_t most_observed_steps = 4000;

// Those that the counterexample runs, the most suspicious first.
std::vector<const syntax::Node*> sites_in(const Task& task, const edits::Editor& editor,
                                          const Suite& suite) {
  const Lines& run = suite.front().lines;
  std::multimap<double, const syntax::Node*, std::greater<>> ranked;
  for (const syntax::Node& node : editor.tree.nodes()) {
    const std::size_t line = node.statement().line;
    // A clause has no count of its own in every language.
    const bool was_run = run.contains(line) || node.statement().is_clause;
    if (!was_run || !synthesis::is_observable(editor, node)) continue;
    const auto lead = task.leads.find(line);
    // Among equals, a later line is nearer to the answer.
    constexpr double for_each_line = 1e-6;
    ranked.emplace(suspicion_of(suite, line) + (lead != task.leads.end() ? lead->second : 0) +
                       for_each_line * static_cast<double>(line),
                   &node);
  }
  std::vector<const syntax::Node*> sites;
  for (const auto& [suspicion, site] : ranked) {
    if (sites.size() < most_sites) sites.push_back(site);
  }
  return sites;
}

}  // namespace

std::vector<Edit> synthesised_edits(const Task& task, const syntax::Tree& tree, const Suite& suite,
                                    const edits::Clues& clues, const Stop& stop) {
  constexpr std::size_t largest_observed_input = 300;
  edits::Editor editor(tree, *task.language().idioms, clues);
  const std::vector<const syntax::Node*> sites = sites_in(task, editor, suite);
  if (sites.empty() || !trace::can_trace(task.source.language)) return {};
  std::vector<const Sample*> samples;
  std::vector<trace::Request> requests;
  for (const Sample& sample : suite) {
    if (samples.size() == most_observed || sample.test->input.size() > largest_observed_input)
      continue;
    samples.push_back(&sample);
    requests.push_back({sample.test->input,
                        task.limits(),
                        task.tester.files,
                        {.first_steps = most_observed_steps}});
  }
  const std::vector<trace::Trace> traces =
      trace::first_steps_of(task.toolbox, task.source, requests, {task.tester.context.jobs, stop});
  std::vector<synthesis::Observed> runs;
  for (std::size_t i = 0; i < traces.size(); ++i) {
    runs.push_back({traces[i], samples[i]->fails,
                    synthesis::only_number_in(samples[i]->behaviour.output),
                    synthesis::only_number_in(samples[i]->test->answer)});
  }
  for (const syntax::Node* site : sites) {
    const auto solve =
        edits::is_condition(*site) ? synthesis::solve_condition : synthesis::solve_value;
    solve(editor, *site, synthesis::observe(editor, *site, runs), stop);
  }
  std::ranges::stable_sort(editor.edits, {}, &Edit::cost);
  return std::move(editor.edits);
}

}  // namespace puri::repair
