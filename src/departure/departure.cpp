#include "departure/departure.hpp"

#include <algorithm>

#include "departure/locate.hpp"
#include "departure/reference_states.hpp"
#include "departure/texts.hpp"
#include "repair/suite.hpp"
#include "system/parallel.hpp"
#include "trace/tracer.hpp"

namespace puri {
namespace departure {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_comparison = 12s;
constexpr std::size_t largest_followed_input = 4 << 10;
// Each example costs a traced run, and more of them make a match surer.
constexpr std::size_t most_passing_examples = 14;
constexpr std::size_t most_failing_examples = 4;
constexpr std::size_t most_cases_tried = 90;
constexpr std::int64_t steps_of_example = 12'000;
constexpr std::int64_t steps_of_failure = 60'000;

struct Example {
  std::string input;
  bool passes = false;
};

// So many, evenly from the smallest to the largest.
std::vector<Case> spread_of(std::vector<Case> cases, std::size_t count) {
  if (cases.size() <= count) return cases;
  std::vector<Case> spread;
  for (std::size_t i = 0; i < count; ++i) spread.push_back(cases[i * cases.size() / count]);
  return spread;
}

// Those that pass come first. Cases with different answers are the likeliest to do different things.
std::vector<Example> examples_for(const Tester& tester, const Case& counterexample) {
  constexpr std::size_t largest_example = 600;
  constexpr std::size_t most_alike = 2;
  const RunContext& context = tester.context;
  std::vector<Case> cases;
  for (Case& test : repair::gather_cases(tester, counterexample, context.stop)) {
    if (test.input != counterexample.input && test.input.size() <= largest_example)
      cases.push_back(std::move(test));
  }
  std::ranges::sort(cases, is_simpler, &Case::input);
  cases = spread_of(std::move(cases), most_cases_tried);
  Tester impatient = tester;
  impatient.most_cpu_ms = 400;
  const Stop is_late = or_after(never, 2s);
  std::vector<std::optional<bool>> passes(cases.size());
  for_each_parallel(cases.size(), context.jobs, context.stop, [&](std::size_t i, const Stop& stop) {
    if (!is_late()) passes[i] = !impatient.run(cases[i], Pace::quick, stop).failed();
  });
  std::vector<Example> examples;
  for (const bool passing : {true, false}) {
    const std::size_t most = passing ? most_passing_examples : most_failing_examples;
    std::map<std::string, std::size_t> answers;
    std::vector<Case> varied;
    std::vector<Case> repeats;
    for (std::size_t i = cases.size(); i-- > 0;) {
      if (passes[i] != passing) continue;
      (++answers[cases[i].answer] <= most_alike ? varied : repeats).push_back(cases[i]);
    }
    varied = spread_of(std::move(varied), most);
    for (Case& test : spread_of(std::move(repeats), most - varied.size())) varied.push_back(std::move(test));
    for (Case& test : varied) examples.push_back({std::move(test.input), passing});
  }
  return examples;
}

// A program's runs: first on the counterexample, and then on each example.
struct Recorded {
  std::vector<trace::Trace> traces;
  std::vector<History> histories;
};

Recorded record(const Toolbox& toolbox, const Tester& tester, const SourceFile& source,
                const Words& inputs, const CaseFiles& files) {
  std::vector<trace::Request> requests;
  for (const std::string& input : inputs) {
    const std::int64_t steps = requests.empty() ? steps_of_failure : steps_of_example;
    requests.push_back({input, tester.problem.info().limits, files, {.first_steps = steps}});
  }
  const RunContext& context = tester.context;
  Recorded runs{trace::first_steps_of(toolbox, source, requests, context)};
  runs.histories.resize(runs.traces.size());
  for_each_parallel(runs.traces.size(), context.jobs, context.stop, [&](std::size_t i, const Stop&) {
    runs.histories[i] = history_of(runs.traces[i]);
  });
  return runs;
}

// Otherwise its steps are not those of the run that failed.
bool fails_as_judged(const trace::Trace& trace, const Judgement& judgement) {
  if (trace.steps.empty()) return false;
  return !trace.complete || trace.output == judgement.counterexample->output;
}

class Comparer {
 public:
  Comparer(const Toolbox& toolbox, const Tester& tester, const SourceFile& source,
           const Judgement& judgement)
      : toolbox_(toolbox),
        tester_(tester),
        source_(source),
        judgement_(judgement),
        inputs_{judgement.counterexample->test.input} {}

  // `states` is kept up to date, so that it survives whatever ends the work.
  void run(States& states) {
    const Tutor* tutor = tester_.problem.teaching->tutor();
    if (tutor != nullptr && tutor->checkpoints) {
      for (doc::Checkpoints& right : tutor->checkpoints(inputs_, tester_.context))
        states.right = std::move(right);
    }
    if (!trace::can_trace(source_.language)) return;
    if (states.right.all.empty()) return with_reference(states);
    if (record_program()) states = compare_with(tutor->checkpoints(inputs_, tester_.context), Source::lesson);
  }

 private:
  bool record_program() {
    examples_ = examples_for(tester_, judgement_.counterexample->test);
    for (const Example& example : examples_) inputs_.push_back(example.input);
    own_ = record(toolbox_, tester_, source_, inputs_, tester_.files);
    if (own_.traces.empty() || !fails_as_judged(own_.traces.front(), judgement_)) return false;
    facts_ = facts_of(trace::tree_of(source_));
    return true;
  }

  [[nodiscard]] States compare_with(const std::vector<doc::Checkpoints>& right, Source source) const {
    const auto same_shape = [](const doc::StatePart& one, const doc::StatePart& other) {
      return one.shape == other.shape;
    };
    std::vector<PairedRun> examples;
    for (std::size_t i = 1; i < right.size(); ++i) {
      if (!right[i].all.empty() && std::ranges::equal(right[i].parts, right[0].parts, same_shape))
        examples.push_back({right[i], own_.traces[i], own_.histories[i], examples_[i - 1].passes});
    }
    if (right[0].all.empty()) return {};
    return locate(examples, {right[0], own_.traces[0], own_.histories[0]}, source, facts_,
                  tester_.context.stop);
  }

  void with_reference(States& states) {
    const auto& hunt = tester_.problem.hunt;
    if (!hunt || judgement_.ruling.verdict == Verdict::UNSURE) return;
    const std::optional<SourceFile> reference = hunt->reference(tester_.context);
    if (!reference || !trace::can_trace(reference->language) || !record_program()) return;
    const Recorded right = record(toolbox_, tester_, *reference, inputs_, {});
    if (right.traces.empty()) return;
    for (const auto& candidate : states_of_reference(right.histories)) {
      States found = compare_with(candidate, Source::reference);
      if (found.departure && (!states.departure || found.departure->step < states.departure->step))
        states = std::move(found);
    }
  }

  const Toolbox& toolbox_;
  const Tester& tester_;
  const SourceFile& source_;
  const Judgement& judgement_;
  Words inputs_;
  std::vector<Example> examples_;
  Recorded own_;
  SourceFacts facts_;
};

}  // namespace
}  // namespace departure

Sequel<States> find_departure(const Toolbox& toolbox, const Tester& tester, const SourceFile& source,
                              const Judgement& judgement) {
  const Case& test = judgement.counterexample->test;
  if (test.kind == CaseKind::unanswered || test.input.size() > departure::largest_followed_input)
    return {};
  Tester timed = tester;
  timed.context.stop = within_budget(tester.context.stop, departure::longest_comparison);
  tester.context.progress({Phase::comparing_states});
  Sequel<States> found;
  try {
    departure::Comparer(toolbox, timed, source, judgement).run(found.value);
  } catch (const Stopped&) {
    found.interrupted = tester.context.stop();
    found.cut_short = true;
  } catch (const BrokenProblem& broken) {
    found.notes = notes_of(broken.caveats);
  } catch (const SystemError& trouble) {  // the verdict stands, since it was reached before this
    found.cut_short = true;
    found.notes.push_back(Finding::note(ids::machine_trouble, msg::states_failed(trouble.text)));
  }
  return found;
}

}  // namespace puri
