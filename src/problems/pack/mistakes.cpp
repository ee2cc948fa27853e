#include "problems/pack/mistakes.hpp"

#include <mutex>

#include "inputs/shrink/shrink.hpp"
#include "problems/pack/texts.hpp"
#include "system/packing.hpp"
#include "system/parallel.hpp"

namespace puri {

void each_field(Is<Prediction> auto& prediction, auto& visit) {
  visit(prediction.kind, prediction.output);
}

namespace {

// Each must be built, and run at least on the counterexample.
constexpr std::size_t most_rejected = 12;
constexpr std::size_t most_small_probes = 250;
constexpr std::size_t largest_small_probe = 4 << 10;
// A trial may not keep more of an output, so there would be nothing to compare with.
constexpr std::size_t longest_prediction = 64 << 10;
// A probe is slow if it takes this much longer than the quickest.
constexpr std::int64_t slow_probe_ms = 200;

// What one rejected solution does, with no input run twice.
class Imitation {
 public:
  Imitation(const PackPrograms& programs, const StoredCases& stored, fs::path file,
            RunContext context)
      : programs_(programs),
        stored_(stored),
        file_(std::move(file)),
        context_(std::move(context)) {}

  Prediction on(const std::string& input) const {
    return known_.get(
        input, [&] { return run(input); }, context_.stop);
  }

  // The probes are the same for every learner, so the cache keeps what it does on them.
  void foresee(const Words& inputs) const {
    const std::string name = "predictions " + file_.filename().string() + packed(inputs);
    const auto kept = stored_.fact(name, context_.stop);
    if (const auto known = kept ? unpacked<std::vector<Prediction>>(*kept) : std::nullopt) {
      for (std::size_t i = 0; i < inputs.size(); ++i) {
        const auto recall = [&] { return known->at(i); };
        // What was too heavy then may not be now.
        if (recall().kind != Prediction::Kind::unknown)
          known_.get(inputs[i], recall, context_.stop);
      }
      return;
    }
    std::vector<Prediction> made(inputs.size());
    for_each_parallel(inputs.size(), context_.jobs, context_.stop,
                      [&](std::size_t i, const Stop& /*stop*/) { made[i] = on(inputs[i]); });
    if (!is_unusable_) stored_.set_fact(name, packed(made), context_.stop);
  }

 private:
  Prediction run(const std::string& input) const {
    if (is_unusable_) return {Prediction::Kind::unusable};
    if (is_too_heavy(input)) return {Prediction::Kind::unknown};
    Reply<Execution> ran = programs_.run(
        {.file = file_, .input = input, .is_judged = true, .may_hurry = true}, context_);
    if (ran.ok()) note_time(input, ran.value.cpu_ms);
    if (ran.ok() && ran.value.output.size() > longest_prediction)
      return {Prediction::Kind::unknown};
    if (ran.ok() && ran.value.clean()) return Prediction::printing(std::move(ran.value.output));
    if (ran.ok() && ran.value.exceeded == Exceeded::nothing) return {Prediction::Kind::crashes};
    // Every further probe could cost a whole time limit.
    is_unusable_ = true;
    return {Prediction::Kind::unusable};
  }

  // A short input can ask for much work, as in N-Queen. Once one has, those after it are not tried.
  void note_time(const std::string& input, std::int64_t cpu_ms) const {
    const std::lock_guard lock(mutex_);
    quickest_ms_ = std::min(quickest_ms_, cpu_ms);
    if (cpu_ms - quickest_ms_ > slow_probe_ms && (!heavy_ || is_simpler(input, *heavy_)))
      heavy_ = input;
  }

  bool is_too_heavy(const std::string& input) const {
    const std::lock_guard lock(mutex_);
    return heavy_ && is_simpler(*heavy_, input);
  }

  const PackPrograms& programs_;
  const StoredCases& stored_;
  fs::path file_;
  RunContext context_;
  OnceEach<std::string, Prediction> known_;
  mutable std::atomic<bool> is_unusable_ = false;
  mutable std::mutex mutex_;
  mutable std::int64_t quickest_ms_ = INT64_MAX;
  mutable std::optional<std::string> heavy_;
};

Text description_of(const ProblemFiles& files, const fs::path& rejected) {
  const std::string id = mistake_id(rejected);
  if (files.write_up && files.write_up->mistakes.contains(id))
    return files.write_up->mistakes.at(id);
  return msg::behaves_like(shown(rejected));
}

}  // namespace

KnownMistakes mistakes_of(const PackPrograms& programs, const StoredCases& stored,
                          const MadeCases& made, const RunContext& context) {
  KnownMistakes known{.probes = [&made, context] { return made.small_cases(context); },
                      .most_probes = most_small_probes,
                      .largest_probe = largest_small_probe};
  for (const fs::path& file : programs.files.rejected) {
    const auto imitation = std::make_shared<const Imitation>(programs, stored, file, context);
    const Model model{
        .predict = [imitation](const std::string& input) { return imitation->on(input); },
        .foresee = [imitation](const Words& inputs) { imitation->foresee(inputs); }};
    // Programs with one id are forms of one mistake.
    const auto same = std::ranges::find(known.mistakes, mistake_id(file), &Mistake::id);
    if (same != known.mistakes.end()) {
      same->models.push_back(model);
    } else if (known.mistakes.size() < most_rejected) {
      known.mistakes.push_back({mistake_id(file), description_of(programs.files, file), {model}});
    }
  }
  return known;
}

}  // namespace puri
