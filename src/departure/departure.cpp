#include "departure/departure.hpp"

#include <algorithm>

#include "departure/examples.hpp"
#include "departure/fields.hpp"
#include "departure/locate.hpp"
#include "departure/reference_states.hpp"
#include "departure/texts.hpp"
#include "repair/repair.hpp"
#include "system/parallel.hpp"
#include "trace/tracer.hpp"

namespace puri {
namespace departure {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_comparison = 12s;
constexpr std::size_t largest_followed_input = 4 << 10;
constexpr std::int64_t steps_of_example = 12'000;
constexpr std::int64_t steps_of_failure = 60'000;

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
  for_each_parallel(
      runs.traces.size(), context.jobs, context.stop,
      [&](std::size_t i, const Stop&) { runs.histories[i] = history_of(runs.traces[i]); });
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
    if (!trace::can_trace(source_.language) || source_.saved.size() > largest_repaired_source)
      return;
    if (states.right.all.empty()) return with_reference(states);
    if (record_program())
      states = compare_with(tutor->checkpoints(inputs_, tester_.context), Source::lesson);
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

  [[nodiscard]] States compare_with(const std::vector<doc::Checkpoints>& right,
                                    Source source) const {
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
    Recorded right = record(toolbox_, tester_, *reference, inputs_, {});
    if (right.traces.empty()) return;
    follow_earliest(right.histories, states);
    if (states.departure) return;
    // A board says more than a field's values, so those are only a second try. The reference's
    // short lists are as likely to be the rows of a small board.
    for (History& own : own_.histories) own = sorted_fields_of(own, true);
    for (History& each : right.histories) each = sorted_fields_of(each, false);
    follow_earliest(right.histories, states);
  }

  void follow_earliest(std::span<const History> reference, States& states) const {
    for (const auto& candidate : states_of_reference(reference)) {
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

Sequel<States> find_departure(const Toolbox& toolbox, const Tester& tester,
                              const SourceFile& source, const Judgement& judgement) {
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

States checked_by_twin(States states, const trace::Tracing& tracing) {
  if (!states.departure || states.departure->kind != Departure::Kind::differs) return states;
  // The twins part at the fault, so one that goes on to write more has not come to it yet.
  const std::size_t parting = tracing.twin ? tracing.twin->parting.value_or(0) : 0;
  for (std::size_t step = states.departure->end_step; step < parting; ++step) {
    if (std::ranges::any_of(tracing.own.steps[step].changes, &trace::Change::writes))
      return states.are_from_reference ? States() : States{std::move(states.right)};
  }
  return states;
}

}  // namespace puri
